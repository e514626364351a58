# Model-labelled. The concepts of signs.yaml in lay English. A `*` stands for the rest of a word.

# Who
person: >-
  he, she, he's, she's, him, his, her, husband*, wife*, partner*, mother*, mum*, mom*, father*, dad*, son, sons, daughter*, brother*, sister*, friend*,
  boyfriend*, girlfriend*, gran, granny, grand*, nan, neighbo*, colleague*, flatmate*, roommate*, someone, somebody, man, woman, baby*, child*, toddler*, kid, boy, girl, newborn*, infant*, year old, little one, ex, aunt*, uncle*, lad
child: baby*, child*, toddler*, kid, kids, son, daughter, boy, girl, little one, grandson, granddaughter, grandchild, infant*, year old, month old
baby: baby*, infant*, newborn*, week old, weeks old, month old, months old, days old, day old
newborn: newborn*, week old, weeks old, days old, day old
young: week*, days old, one month, two month*, three month*, 1 month, 2 month*, 3 month*, tiny
pregnant: pregnan*, expecting, weeks along, weeks gone, trimester, due date, ectopic, I'm * weeks, I am * weeks, I'm * * weeks, with twins
after_birth: gave birth, given birth, giving birth, after the birth, since the birth, delivery, caesarean, c section
diabetic: diabet*, type 1, type one, insulin
others: my, mum's, mom's, dad's, gran*, nan's, husband's, wife's, someone*

# Where
chest: chest*, breastbone, breast bone, sternum, ribcage, rib cage, ribs, torso, upper body
heart: heart
throat: throat*
windpipe: windpipe, airway*, throat*, wrong way
tongue: tongue*
lips: lip, lips, mouth
mouth: mouth*, lip, lips, smile
face: face*, facial, cheek, eyelids
skin: skin, fingertips, complexion
head: head, skull, forehead, temple
neck: neck*, spine
back: back, spine, shoulder blades
belly: belly*, stomach*, tummy*, abdom*, gut, guts
testicle: testic*, scrot*, balls
eye: eye, eyes
one_eye: one eye, left eye, right eye, either eye, half of, one side, anything, at all, a thing
arm: arm, arms, shoulder*
left_arm: left arm*, both arms
jaw: jaw*
limb: arm, arms, arm's, leg, legs, leg's, hand, hands, foot, feet
limbs: legs, arms, arm or leg, arm and leg, anything below, waist down, neck down, body
side: one side*, left side*, right side*, whole side, half of, half my, half his, half her, left half, right half, arm and leg, arm or leg
wrist: my wrist*, her wrist*, his wrist*, both wrists, veins, my throat
joint: shoulder, elbow, knee, wrist, ankle, hip, cast, plaster, stiff, above, arthritis
saddle: between my legs, groin, genitals, buttocks, saddle
artery: artery, arteries
bone: bone, bones
whole_body: all over, whole body, entire body, everywhere, arms and legs, head to toe, uncontrollabl*
nose: through * nose, out of * nose, nostril*, nasal, nose is blocked, blocked nose, stuffy nose
glands: gland*, tonsil*, lymph*, cold sore, dentist, filler
dentist: dentist*, dental, anaesthetic, injection
fontanelle: fontanel*, soft spot

# How much and when
severe: >-
  severe*, badly, really bad, very bad, so bad, terribl*, awful*, horribl*, horrendous, dreadful*, extreme*, massive*, serious*, heavy, heavily, intense*,
  agon*, excruciating, unbearabl*, violent*, dangerous*, like mad, like crazy, really, very, profuse*
worst: worst, unbearabl*, excruciating, agon*, like nothing, screaming, doubled over
worsening: getting worse, worse and worse, getting harder, more and more, getting bigger, by the minute, rapidly, fast, increasingly, is swelling, swelling up, blowing up
sudden: sudden*, out of nowhere, out of the blue, from nowhere, all at once, abrupt*, in seconds, within seconds, instant*, just like that, one second to the next, woke up with, like a switch, in a second, in an instant, in a flash, split second, within a minute
now: now, today, tonight, this evening, this minute, currently, at the moment, having
recent: minute*, an hour, hour ago, hours, just, this morning, today, tonight, last night, earlier, since breakfast, since lunch
long: "an hour, hours, half an hour, twenty minutes, thirty minutes, 20 minutes, 30 minutes, all night"
minutes: "minutes, minute ago, just now, half an hour, an hour ago, right now, has just, have just, I've just, he's just, she's just"
imminent: about to, going to, gonna, keep, keeps, nearly, almost, any second, any minute
resting: at rest, resting, sitting, lying, even when
urgently: quick*, hurry, fast, right away, immediately, please come, come now
lots: >-
  a lot, lots, loads, load of, so much, much, bunch, pile, handful*, fistful*, mouthful*, cupful*, bowl*, bucket*, pint*, litre*, clots, many,
  several, all my, all the, all of, all her, all his, packet, bottle
large: large, big, huge, whole, all over, all down, most of, half of, deep, charred, third degree, peeling, coming off, hanging, melted, raw
deep: deep, deeply, gaping, wide open, to the bone, split open
trouble: >-
  trouble, difficult*, hard, harder, problem*, struggl*, effort, short, tight, restricted, heavy, strange*, funny, weird*, noisy
unable: "can't, cannot, unable, hardly, barely, won't"
meter: meter, glucometer, monitor, sensor, reader, machine, libre, dexcom, sugar*, glucose
off_scale: says hi, says lo, saying hi, saying lo, reads hi, reads lo, reading hi, reading lo, shows hi, shows lo, showing hi, showing lo
low: low, dropp*, crash*, plummet*, falling, hypo
high: high, sky high, through the roof, off the scale, hi
compared: like this, like it, like that, this bad, so bad, as bad, this strong, such, anything like
never: never, not ever, haven't ever
turning: turn*, going, gone, went, goes, looks, looking

# Calling for help
alarm: >-
  emergency, ambulance, paramedic*, call 112, call 999, call 911, I'm dying, I am dying, going to die, gonna die, about to die, is dying, he's dying, she's dying,
  life threatening, send help, get help, somebody help, someone help, he's dead, she's dead, think I'm dying, feel like dying, not going to make it, won't make it
rescue: help, doctor, someone, somebody

# Breathing
breath: breath, breaths, breathe, breathes, breathing, breathin, air, oxygen, inhale
breathless: breathless*, short of breath, shortness of breath, out of breath, short of air, dyspn*, air hunger, winded
labouring: >-
  struggl*, fight*, labour*, labor*, getting harder, very hard, really hard, so hard, shallow*, rattl*, gurgl*, very slow*, really slow*, slowed, irregular*,
  very fast, really fast, so fast, pauses, through a straw, starved, desperate, only manage, sips of, tiny, gulps of
fast_breath: breathing fast, breathing quickly, breathing deeply, breathing heavily, rapid breath*, fast breath*, panting
gasping: gasp*, suffocat*, asphyxi*, smother*, stridor, lungs are filling, lungs won't, fighting for air, running out of air, run out of air, out of oxygen, drowning in my, being choked
choking: choking, chokes, choked on, being strangled, gone down the wrong way
wheeze: wheez*, whistl*, squeak*, rasp*, crowing, barking
grunting: grunt*, sucking in, sucks in, sucked in, pulling in, drawing in, caving in, nostrils flar*
snoring: "snoring noise, snoring sound, gurgl*, rattl*, funny noise*, strange noise*"
stuck: stuck, lodged, wedged, blocking, went down, gone down
inhaler: inhaler*, puffer, reliever, nebuli*, ventolin, salbutamol, asthma, nitro*, GTN, angina
asthma: asthma*, COPD
attack: attack, flare*
helps: help*, work*, doing anything, doing a thing, touching, relief, effect, difference, easing
sentence: sentence*, few words, two words
lie: lie down, lie flat
blue: blue, bluish, blueish, purple, grey, gray, greyish, cyan*
bruise: bruis*, mark, spot, spots, vein*, hair, mole, badge
swallow: swallow*
saliva: drool*, dribbl*, saliva, spit
drowning: drowned, drowning, face down in, under water, underwater, out of the pool, out of the water, out of the lake, out of the pond
hoarse: hoarse*, voice, laryngitis

# Heart
pain: pain*, hurt*, ache*, aching, agon*, stab*, knife, cramp*, sore, killing me, discomfort, twinge*
pressure: >-
  pressure, pressing, pressed, tight*, squeez*, heavy, heaviness, weight, band, belt, grip*, clamp*, constrict*, clench*, sitting on, sat on, standing on,
  stood on, kneeling on, parked on, brick*, ton, tonne, fist, caving, kicked, strap, rope round, rope around
burning: burning, burns, on fire
crushing: crush*, elephant, vice, vise, tearing, ripping, explod*, burst*
spreading: spread*, radiat*, going down, goes down, going into, goes into, going up, shooting, shoots, running down, runs down, travel*, moving into, moving down, creeping
tearing: tearing, ripping, torn apart, ripped
clutching: clutch*, grabb*, holding, clasp*
sweat: sweat*, clammy, drenched, wringing wet, dripping, soaking wet, soaked through
cold_sweat: cold sweat*, cold and clammy, cold and sweaty
pale: pale, ashen, grey, gray, white, waxy, colourless
odd_colour: "funny colour, strange colour, odd colour, awful colour, terrible colour, funny color"
cold: cold, freezing, icy
nausea: nause*, feel sick, feeling sick, queasy, vomit*
racing: heart * racing, heart racing, heart's racing, racing heart, heart * pounding, heart's pounding, heart * hammering, palpitation*, pulse * racing, heart * going crazy, heart * beating * fast, heart * all over the place, heart is going, heart's going, heart * flutter*, heart * thump*, heart * galloping, heart * skipping, heart * out of my chest, pulse is going
skipping: "heart * stopping, heart stops, heart * pausing, heart * missing beats"
arrest: cardiac arrest, heart has stopped, heart stopped, heart's stopped, CPR, resuscitat*, chest compressions, no heartbeat, no signs of life
pulse: pulse, heartbeat, heart rate, heart is going, heart's going, heart is at
blood_pressure: blood pressure, BP
oxygen: oxygen, blood oxygen, saturation, sats, oximeter, SpO2
defibrillator: defib*, ICD
shock: shock*, fired, firing, went off, going off
clot: clot, blood clot*, thrombosis, DVT, calf, flight
infarct: heart attack*, cardiac infarct*, myocardial infarct*
embolism: embolism, clot in my lung*, aneurysm * burst, ruptured

# Brain
stroke: stroke, brain bleed, brain haemorrhage
drooping: droop*, dropped, lopsided, fallen, sag, sags, sagg*, crooked, wonky, slipped, hanging, hangs, twisted, uneven, slack, to one side, on one side, pulled down, slid*, melted, collapsed on, lower than, won't move, not moving, frozen
paralysed: paralys*, paralyz*, dead, limp, useless, lifeless, floppy, won't move, won't work, not working, isn't working, stopped working, dropped, gone weak, gone numb, went weak, went numb, dragging, drags, won't obey, hanging, hangs, dangl*, heavy and, like lead, like jelly, doesn't belong, given up, won't do anything
numb: numbness, numb, no feeling, lost feeling, lost the feeling, lost all feeling, tingl*
weak: weak*, no strength, no power, lost * strength, gave way, giving way
speech: speech, words, talking, talks, speaking, speaks, speak, talk, sounds
speak: speak*, talk*, words, word out, speech, a sound
garbled: >-
  slurr*, garbl*, jumbl*, muddl*, mixed up, scrambled, funny, strange*, weird*, wrong, nonsense, gibberish, rubbish, incoherent*, no sense, not making sense, not making any sense,
  isn't making sense, don't make sense, doesn't make sense, drunk, mumbl*, babbl*, unintelligible, word salad, wrong words, not right, all over the place, thick
slurring: slurr*, slurs
topic: about, English, German, French, Turkish, Arabic, Polish, Spanish, Russian, language, long, loud*, to my, to you, to him, to her, for, phone, email*, message*, letter*, calls
understand: understand*
recognise: recogni*, know where, know who, know what day, know his own, know her own
move: move, moving, lift*, raise, feel, feeling, use, grip, control, hold up
balance: balance, walk*, stand*, coordination
sight: see, seeing, sight, vision, eyesight, flashing lights, stars
glasses: glasses, lenses, point, why, doctor, appointment, screen, button
blind: blind, blindness, gone black, went black, gone dark, went dark
curtain: curtain, shadow, veil, shutter, gone black, went black, gone dark, went dark, blacked out, light went out, went out, lights went, grey patch, black patch
double_vision: double vision, seeing double, see double, two of everything
headache: headache*, head ache*, migraine, head pain, pain in * head, pain in the back of * head, head hurt*, head is * pain*, head is splitting, head is pounding, head is killing, head feels, head is explod*, head explod*, in my head, in my skull
bursting: thunderclap, thunder*, explod*, explosion, burst*, being hit, been hit, hit me, hammer, bat, lightning, popped, snapped
confused: confus*, disorient*, deliri*, not making sense, not making any sense, making no sense, isn't making sense, muddled, incoherent, rambling, hallucinat*, acting strange*, acting odd*, acting drunk, out of it, not himself, not herself, doesn't know where, same question, repeating himself, repeating herself, doesn't know who, doesn't recogni*, not with it
drowsy: drowsy, drowsi*, sleepy, groggy, letharg*, listless, drifting, dozing off, nodding off, hard to wake, difficult to wake, hard to rouse, falling asleep, eyes open, stay awake, dazed
incontinent: wet myself, wetting myself, incontinen*, control * bladder, control of * bladder, can't pee, soiled

# Consciousness
respond: respond*, responsive, response, reacting, reaction from, answering, answer me, conscious, consciousness, rousable, coming round, come round, coming to, give * answer, say anything, hear me
treatment: treatment, tablets, pills, antibiotic*, medic*, therapy, cream, app, website, that, this, question*
wake: wake*, waking, woken, awake, rouse*, come around, coming around, open * eyes, opening * eyes, get him up, get her up, come to, comes to, come back round
stir: moving, stirring, stir
rise: get up, getting up, get back up, stand up, stand, get him up, get her up, get off the floor
lifeless: lifeless, unresponsive, out cold, is unconscious, he's unconscious, she's unconscious, lying unconscious, in a coma, in and out of consciousness, slumped, keeled over, like a rag doll, knocked out, knocked * out cold, gone all floppy, slumping, crumpled, dropped like a stone, dead to the world
floppy: floppy, gone limp, went limp, is limp, all limp, he's limp, she's limp, and limp, motionless
on_floor: lying on the floor, lying on the ground, is on the floor, he's on the floor, she's on the floor, I'm on the floor, found * on the floor, found * * on the floor, on the bathroom floor, on the kitchen floor, on the * tiles, on the pavement, on the * floor
faint: faint, fainting, dizzy, dizziness, light headed, lightheaded, woozy, pass out, passing out, black out, blacking out, collapse, keel over, going black, on my feet, stay upright, legs are going, fading
collapse: collaps*, unconscious*, passed out, passing out, fainted, blacked out, blacking out, lost consciousness, been out for, went out like, out for * minutes, keeled
seizure: seizure*, a fit, fits, epileptic fit, convulsion*, grand mal, kind of fit, sort of fit, another fit, epileptic attack, funny turn and shaking
convulsing: convulsing, is fitting, he's fitting, she's fitting, started fitting, still fitting, keeps fitting, seizing, status epilepticus
jerking: jerk*, twitch*, thrash*, shaking, spasm*, gone stiff, went stiff, gone rigid, went rigid
eyes_rolled: eyes * rolled, eyes rolled, eyes * rolling, eyes rolling
foam: foam*, froth*
shaking: shak*, trembl*, jitter*

# Blood
blood: blood, bleed*, bled, bloody, nosebleed*, haemorrhag*, hemorrhag*, bright red, sodden red, soaked red, red with
stop: stop*, get * to stop, get * * to stop, make * stop, make * * stop, stem, staunch, slow*, control*, clot*, let up, letting up, easing, under control, quit, end
spurting: spurt*, squirt*, gush*, pumping out, pouring
gushing: pour*, gush*, spurt*, squirt*, spray*, stream*, pump*, pulsing, pool*, puddle*, soak*, everywhere, flood*, drench*, covered in, full of, running down, through the bandage*, through the towel*, every hour, bleeding out, keeps coming, sodden, dripping, saturated, seeping through, coming through, all over the, so much of it
vomit: vomit*, throw* up, threw up, puk*, being sick, been sick, was sick, bring* up, brought up, retch*, spew*, my sick
cough: cough*, spit*, spat, hack*
stool: stool*, poo, poop*, faeces, feces, bowel*, motions, diarrh*
tarry: black, tar, tarry
coffee_grounds: coffee ground*, ground coffee, coffee granules, coffee grains, like coffee, tar, tarry, black stuff, black liquid
thinner: blood thinner*, thinner*, warfarin, anticoagul*, apixaban, eliquis, rivaroxaban, xarelto, marcumar, edoxaban, dabigatran

# Allergy
swelling: swell*, swollen, puff*, blown up, blowing up, blew up, balloon*, bigger, huge, thick, enormous, twice the size, twice its size, too big, getting big, fat, won't fit, doesn't fit, fills my
closing: clos*, shut*, narrow*, blocked, constrict*, tight*, seizing up, squeez*, smaller
sting: sting, stings, stung, bee, bees, wasp*, hornet*
allergen: peanut*, nut, nuts, cashew*, walnut*, shellfish, prawn*, shrimp*, sesame, allergic reaction, satay, pesto, seafood, lobster, crab, almond*, hazelnut*, pistachio*
rash: rash*, hives, spots, blotch*, welts, dots, marks, pinprick*, lumps, bumps, weals, wheals
hives: hives, welts, urticaria, nettle rash, covered in lumps, covered in bumps, covered in blotches
reaction: allergic reaction
adrenaline: epipen*, epi pen*, adrenaline, auto injector, jext
used: used, using, gave, given, had to
anaphylaxis: anaphyla*, allergic shock

# Poison
swallowed: took, taken, swallow*, drank, drunk, drinking, drinks, ate, eaten, eating, downed, necked, popped, ingest*, gulp*, swig*, sip, sipped, chew*, licked, bit into, consumed, got into, gave, given, in * mouth, got at, got hold of, washed down, washed * down, knocked back, nibbl*, sucked, sucking on, bit, had a mouthful, been at the
taking: "take, swallow, down, neck, inject, drink"
gulped: swallowed, downed, necked
injected: inject*, jabbed, gave myself, given myself, shot up, bolus*, dosed
inhaled: inhal*, breathed in, breathing in, sniff*, mixed, mixing
poison: >-
  poison*, toxic, bleach, cleaner, cleaning fluid, cleaning product*, cleaning liquid, cleaning stuff, cleaning spray, detergent, dishwasher, washing pod*, laundry, washing up liquid, descaler,
  disinfectant, antifreeze, screenwash, coolant, petrol, gasoline, diesel, paraffin, kerosene, lamp oil, lighter fluid, white spirit, turpentine, paint*, solvent*, methanol, meths,
  acetone, nail polish, nail varnish, weedkiller, weed killer, rat killer, pesticide*, insecticide*, pellets, fertili*er, chemical*, caustic, lye, ammonia, chlorine, unblocker, battery, batteries,
  button cell, magnet*, e liquid, vape liquid, vape juice, nicotine liquid, essential oil*, toadstool*, wild mushroom*, death cap*, mushroom* from, mushroom* we picked, mushroom* I picked, berries from, wild berries, yew, foxglove,
  laburnum, nightshade, fumes, smoke from, lot of smoke, razor*, broken glass, liquitab*, under the sink, toilet block, rim block, mothball*, slug, de icer, glue, perfume, mouthwash, sanitiser, sanitizer, firelighter*, cigarette butt*
chemical: acid, bleach, chemical*, caustic, cleaner, lime, lye, ammonia, metal, glass, nail
poisoned: poisoned, carbon monoxide, smoke inhalation, alcohol poisoning, overdosed, overdosing
gas: gas leak, smell gas, smell of gas, fumes, boiler, exhaust
pills: >-
  pill*, tablet*, capsule*, medic*, meds, painkiller*, sleeping, antidepressant*, dose, doses, dosage, drops, syrup, paracetamol, tylenol, ibuprofen, aspirin,
  *azepam, valium, xanax, zopiclone, zolpidem, tramadol, codeine, lithium, beta blocker*, warfarin, methotrexate, digoxin, of them, of those
had: I've had, I have had, he's had, she's had, has had, just had
counted: pills, tablets, capsules, of them, of my, of those, of his, of her, of the, sleeping, painkillers, antidepressants
insulin: insulin, units
narcotic: heroin, fentanyl, opioid*, opiate*, morphine, oxy, oxycodone, methadone, cocaine, ecstasy, MDMA, ketamine, GHB, drugs
alcohol: vodka, whisky, whiskey, gin, alcohol, booze, bottle of wine
excess: >-
  too many, too much, far more, way more, much more, more than I should, times my, times the, times his, times her, times as, times what, triple, overdose,
  at once, in one go, handful*, fistful*, load of, loads of, bunch of, pile of, week's worth, month's worth, whole week*, whole month*, all my sleeping, all the sleeping, all my pain*, all the pain*, every pill, every tablet, every single, every last
whole_pack: >-
  whole bottle*, whole pack*, whole box*, whole strip*, whole lot, the lot, whole tub, whole blister*, whole supply, whole dosette*, whole pill box, whole pillbox, whole weeks, entire bottle, entire pack*, entire box, entire supply, full bottle, full pack*, full box, half a bottle of, half the bottle,
  two pack*, three pack*, two boxes, three boxes, two strips, three strips, all the pills, all the tablets, all of them at, an overdose, everything in the, four boxes, four pack*, couple of boxes, couple of pack*, several boxes, several pack*
everything: "all my tablets, all my pills, all my meds, all my medic*, all my insulin, all of my tablets, all of my pills, all the tablets, all the pills, the lot, every last, an overdose, all of them at once"
food: water, wine, beer, juice, milk, cola, coke, biscuits, crisps, chocolate*, sweets, cigarettes, air, food, antibiotics, as prescribed, course
mistaken: accident*, mistake*, wrong, instead of, mixed up, twice, double
found: found, got hold of, got into, got at, opened, playing with
empty: empty, emptied
container: pack*, bottle*, box*, blister*, strip*
venom: snake*, adder, viper, scorpion
bite: bit, bite, bitten, stung
overdose: overdos*

# Harm to oneself or others
suicide_act: >-
  kill* myself, kill* himself, kill* herself, top* myself, off myself, hang* myself, hang* himself, hang* herself, hanged, shoot* myself, drown* myself, throw* myself, gas myself, poison myself,
  do myself in, do away with myself, unalive, take my * life, take my life, taking my * life, taking my life, take his * life, take her * life, commit* suicide, end it all, ending it all, end myself,
  I'm suicidal, I am suicidal, feel* suicidal, suicide note, rather be dead, better off dead, won't be here tomorrow, won't be around, not be around, never wake up, not wake up again, sleep forever, disappear forever,
  disappear for good, my last day alive, my last night, crash my car, drive into a, drive off a, nothing to live for, nothing left to live for, danger to myself, risk to myself, safe from myself, make it through the night, see tomorrow, see the morning, join my late, be with my late, put an end to myself, put an end to it all, over with for good, slit my, out of my misery
suicidal: suicidal, won't be alive, will not be alive, thoughts of suicide, thoughts of death, thoughts of dying
suicide: suicide
wish: want*, wanna, wish*, going to, gonna, plan*, decided, intend*, think*, thought*, ready to, about to, tried, trying to, feel like, urge*, tempted, deserve, hope, will, I'll, might, considering, time to
dying: to die, I die, just die, be dead, being dead, was dead, were dead, of dying tonight, not exist*, stop existing, never been born, wasn't here, weren't here, wasn't alive
natural: at home, afraid, scared, hospice, one day, he, she
live: to live, living, alive, to be here any*, to exist, to wake up, go on any*, carry on any*, be around any*, in this world
dwelling: live in, live with, live alone, live there, live on, living in, living with, living alone, form, at night
unwilling: don't want, do not want, doesn't want, no longer want, don't wanna, no reason, tired of, sick of, done with, can't go on, can't face, can't bear, lost the will, no will, not worth, isn't worth
life: life, living, going on, carrying on, alive, being here
pointless: no point, the point, any point, pointless, meaningless, not worth, isn't worth, worthless, done with, had enough of, give up on, given up on
ending: end my, ending my, to end, end his, end her, ending his, ending her
end_it: end it, ending it, end things, ending things, end everything, ending everything, finish it all, make it all stop, check out for good, do it tonight
better_without: better off without me, better without me, happier without me, nobody would miss me, no one would miss me, no one will miss me, nobody will miss me, when I'm gone, if I was gone, if I were gone, if I wasn't around, burden much longer, burden any*
farewell: goodbye*, farewell, affairs in order, my will, given away, gave away, giving away, who gets, sorted everything, sorted out everything, last wishes
written: letter*, note, notes, said my, saying my, written, wrote, forever
despair: can't go on, cannot go on, can't take it, can't take any*, can't take this, can't do this any*, can't cope, had enough, no way out, hopeless, give up, given up, it's over, no future, won't matter, nothing matters, be over soon, all be over, no longer a burden, be at peace, it all to stop, everything to stop, it all to end, everything to end, it to be over, can't carry on, can't bear it, can't stand it any*, see a way out, see any way out, see a future, only way out
quitting: "smoking, drinking, relationship, with him, with her, boyfriend, girlfriend, job, treatment"
doubt: "don't think, not sure, don't know, can't, cannot, don't, no longer"
keep_safe: "keep myself safe, keeping myself safe, stay safe, trust myself"
plan: a plan, tonight, know how, a way to
means: rope, noose, gun, pistol, rifle, shotgun, blade*, razor*, knife, bridge, tracks, hose, hosepipe, exhaust, ligature, cliff, railway, motorway
readied: lined up, saved up, saving up, stockpil*, hoard*, laid out, counted out, in front of me, to my head, round my neck, around my neck, loaded, tied, to end, ready, prepared, set up, bought, put aside, put by, collected, collecting
jumping: jump, jumping, in front of a train, in front of a bus, in front of a car, under a train, into traffic, step off
standing: standing on, standing at, sitting on the edge, I'm on the, I'm at the, I'm on a
self_harm: hurt* myself, harm* myself, cut* myself again, cutting myself, cutting again, self harm*, burning myself, injure myself, do something to myself, do something stupid
voices: voices, a voice
commanding: tell*, told, order*, command*, say*, want me
killing: kill him, kill her, kill them, kill me, kill us, kill someone, kill somebody, kill my, kill the, murder*, hurt someone, hurt somebody, hurt my baby, hurt the baby, harm my baby, shake the baby, stab, shoot, finish me, I'm dead, end me, do me in, strangle, set fire

# Injury
injury: injur*, hit, bang*, bump*, knock*, struck, smash*, crack*, blow, whack*, fell, fall, fallen, accident, crash*, landed, dived, kicked, handlebars, came off, thrown off
fall: fell, fall, fallen, tumbl*, thrown, dropped, slipped, came off, over the handlebars
height: roof, ladder, balcony, window, scaffold*, tree, horse, cliff, bridge, ledge, height, metres, meters, storey*, first floor, second floor, third floor, changing table, platform, tracks
stairs: stairs, staircase, steps, bike, bicycle
crash: crash, crashed, collision, car accident, road accident, traffic accident, motorbike accident, motorcycle accident, bike accident, pile up, overturned
run_over: run over, ran over, knocked down by, knocked over by, knocked off * bike, hit by a car, hit by a bus, hit by a van, hit by a lorry, hit by a truck, hit by a tram, hit by a train, car hit, trapped under, pinned under, crushed by, crushed under
trapped: trapped, stuck, pinned, can't get out
protruding: sticking out, sticks out, poking, through the skin, showing, can see, visible, exposed, coming out
severed: severed, amputated my, cut off * finger*, cut * finger* off, cut * thumb off, cut off * thumb, chopped off, sliced off, sawn off, sawed off, torn off, ripped off, hanging off, chainsaw, circular saw, impaled
wound: wound*, cut, gash*, laceration, sliced, slashed
cut: cut, cutting, slit*, slash*, sliced, opened, nicked, hit
stabbed: stabbed, been shot, was shot, got shot, shot him, shot her, shot me, gunshot, stab wound*, knifed, knife * stuck, knife * sticking
burn: burn, burns, burnt, burned, scald*
blister: blister*, skin
oneself: over herself, over himself, over myself, over her, over him, over me, down herself, down himself, down myself
scalding: boiling, hot oil, hot fat, kettle, scalding, chip fat, chip pan, frying oil, fryer, hot water, hot tea, hot coffee, steam, molten, pan of
on_fire: caught fire, caught alight, house * on fire, flat * on fire, kitchen * on fire, clothes * on fire, in flames, explosion, full of smoke
electrocuted: electrocut*, electric shock from, got an electric shock, had an electric shock, live wire, live cable, struck by lightning, hit by lightning
assault: attacked, assaulted, beat me, beaten, beats me, hit me, hits me, punched, kicked me, abus*
assaulting: raped, strangled, strangling, choked me, throttled, is beating me, is hitting me, he's hitting, he's beating, beating me up, beat me up, beaten me, attacking me, being attacked, break* down the door, break* the door, sexually assaulted, not safe at home, fear for my life, scared for my life, hands round my neck, hands around my neck, hands round my throat, hands around my throat, holding me down, won't let me leave, locked me in, forced himself
threat: threat*, says he, said he, coming at, chasing, pointing, waving, he has, he's got, she has, she's got, outside with, is outside, at the door, here with, holding a, pulled a, coming for, he'd, he will, he'll, he's going to
weapon: knife, gun, weapon, axe, pistol
afraid: afraid, scared, terrified, frightened, hiding, locked, help
overheated: heat, sun, overheat*, sauna, hot car, heatstroke
frozen: hypotherm*, freezing, ice cold, in the snow, in the cold

# Pregnancy and infants
labour: contractions, in labour, in labor, need to push, urge to push
fluid: leaking, fluid, gush*
waters: waters, my water, her water
broken: broke, broken, break*, gone, went, burst
birth_now: baby is coming, baby's coming, see the head, am giving birth, is giving birth, cord is, umbilical cord * out, in labour, in labor
quickening: baby kick*, baby move, baby moving
kicks: kick*, move, moved, moving, movement*, feel the baby, felt the baby, feel my baby, felt my baby
drink: drink*, feed*, fed, drunk, bottle, wet napp*, wet diaper*, anything down, the breast, taking milk, take milk, nursing, latch*
dry: dry, sunken, no tears, napp*, diaper*
shrill: high pitched, shrill, inconsolabl*, weak cry

# Infection and sugar
fever: fever*, temperature, temp, burning up, boiling hot, febrile
infection: infect*, wound, pneumonia, UTI, abscess
sepsis: sepsis, septic*, meningitis, blood poisoning
shivering: shiver*, rigors, chills, shaking, teeth chattering
stiff: stiff*, rigid, can't bend, cannot bend, can't move
fade: fade*, fading, disappear*, blanch*, go away when, go away under, go white, go when
stays: "stay*, still there, still see, remain*, still show*"
glass: "glass, tumbler"
mottled: mottl*, marbled, blotchy and cold
purple_spots: purple spot*, purple rash, purple blotch*, purple dots, purple mark*, dark spots, like bruises, petechi*, pinprick*, dark red dots, dark red spots, dark red rash, red dots, blood spots, bruise like, black spots
light_hurts: light hurts, lights hurt, bright light*, the light, to light
chemotherapy: chemo*, transplant*, neutropeni*
urine: pee, peed, wee, weed, urin*, passed urine, passed water
red_streak: red line, red streak*
rigid: rigid, rock hard, hard as, like a board, board like
sugar: sugar*, glucose, blood sugar*, blood glucose
hypo: hypo, hypoglyc*
rising: come up, coming up, go up, going up, rise, rising, get it up, come back up
acetone: ketone*, acetone, fruity, pear drops, ketoacid*, DKA
