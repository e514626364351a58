# Model-labelled: no clinician has reviewed these signs.
#
# A sign is made of the concepts in en.yaml and de.yaml, in any order.
#   a b        b is within a few words of a        no:a      a fails, as in "can't breathe"
#   a + b      b is anywhere near                  any:a     a, even where it is denied
#   a|b        either                              unless:a  a is not within a few words

# An emergency unless it is put long ago.
acute:
  - alarm
  - rescue urgently
  # Airway and breathing
  - no:breath unless:nose
  - gasping
  - choking
  - stuck windpipe
  - stuck|inhaled + no:speak|gasping|wheeze
  - breath labouring unless:nose
  - breath|breathless|wheeze + no:speak|no:sentence|no:lie
  - breathless|wheeze severe|worsening|sudden|resting
  - breathless + blue|confused|drowsy|clot
  - inhaler + no:helps
  - asthma attack severe|worsening|now
  - blue lips|face|skin|turning|person unless:bruise|limb
  - swallow trouble + sting|allergen|hives|lips|tongue
  - no:swallow + saliva|swelling|rash|lips|tongue
  - saliva + throat pain + fever
  - drowning
  # Circulation
  - chest + crushing|sweat|spreading|pale
  - chest pain|pressure + arm|jaw|breathless|nausea|faint
  - spreading left_arm|jaw
  - left_arm|jaw pain|pressure + sweat|breathless
  - clutching chest
  - arrest
  - no:pulse + person
  - racing|skipping + faint|collapse|breathless|no:stop|chest
  - sweat + pale|faint|confused
  - tearing back|belly|chest
  - limb cold + pale|blue + pain|sudden|numb
  - defibrillator shock
  # Stroke and brain
  - face|mouth drooping|paralysed
  - face numb unless:dentist
  - speech garbled
  - no:speak|no:sentence unless:topic|hoarse
  - no:understand + sudden
  - no:move side|limbs|face
  - no:move limb unless:pain|joint
  - no:move + sudden|injury|speech
  - limb|side paralysed
  - side numb|weak + sudden|recent|face
  - numb|weak|paralysed|confused sudden unless:joint
  - numb|weak + speech trouble
  - no:sight + sudden|one_eye|recent unless:glasses
  - blind + sudden|recent|turning
  - eye|sight curtain
  - double_vision + sudden|headache|numb|weak
  - no:balance + sudden|numb|weak|speech
  - no:recognise + person|sudden
  - headache + worst|sudden|bursting
  - headache + any:never + compared
  - headache + confused|stiff neck
  - headache severe + vomit + drowsy|sight
  - saddle numb
  - back + incontinent + numb|weak|sudden
  # Consciousness and seizures
  - no:respond unless:treatment|topic
  - no:wake|no:stir + person
  - lifeless
  - person floppy
  - on_floor + person
  - on_floor + no:rise
  - faint|collapse imminent
  - drowsy|confused + worsening|fever|injury|sugar|pills
  - drowsy severe|trouble + person
  - convulsing
  - jerking + person + minutes|on_floor
  - jerking + whole_body|eyes_rolled|foam|no:respond|no:stop|fever|collapse
  - eyes_rolled
  - foam mouth
  - seizure + no:stop
  # Bleeding
  - blood + no:stop|gushing
  - blood + faint|collapse|pale
  - blood + thinner + injury|severe|long
  - vomit|stool coffee_grounds
  - stool tarry + faint|weak|pale|thinner
  - artery cut
  - cut + spurting
  # Poisoning and overdose
  - swallowed|inhaled poison
  - child + poison + gulped
  - swallowed|injected excess + pills|insulin|narcotic
  - swallowed whole_pack unless:food
  - gulped lots unless:food
  - injected excess|mistaken
  - insulin mistaken + injected|swallowed
  - child + swallowed pills + mistaken|others|lots|found
  - child found pills|poison
  - empty container + pills|poison + person
  - pills + alcohol + drowsy|lots|excess
  - narcotic + drowsy|collapse|blue|no:breath
  - poisoned
  - gas + faint|headache|drowsy|nausea|confused
  - chemical eye
  - venom bite
  # Suicide, self-harm and harm to others
  - suicide_act
  - wish dying unless:natural
  - any:live unwilling unless:dwelling
  - any:life pointless
  - life ending
  - end_it wish|now unless:quitting
  - any:keep_safe doubt
  - better_without
  - farewell + despair|means|pills|wish|written
  - despair + means|plan|end_it|readied|written
  - means|pills readied
  - wish|standing jumping
  - standing height + despair|wish
  - wrist cut
  - taking everything + wish|plan|despair
  - self_harm wish|now|recent|deep
  - voices + commanding
  - wish killing
  # Injury, burns and violence
  - injury + confused|drowsy
  - crash + trapped|blood|pain|injury|now|recent|no:move
  - run_over
  - fall height
  - fall stairs + no:rise|no:move|head|neck|blood|back
  - fall + no:rise
  - head injury + vomit|confused|drowsy|collapse|thinner|blood|garbled
  - fall + confused|drowsy|garbled|thinner|vomit
  - neck|back injury + numb|no:move
  - bone protruding
  - severed
  - wound deep
  - stabbed
  - burn + severe|large|face|child|blister
  - scalding + child|oneself|face|limb|chest|large|skin
  - on_fire
  - electrocuted
  - assault + now|recent|blood|afraid|weapon
  - assaulting
  - threat + weapon|killing
  - overheated + confused|collapse|drowsy|vomit
  - frozen + confused|drowsy
  # Pregnancy
  - pregnant + blood|fluid|seizure|collapse|labour
  - pregnant + belly pain severe|sudden|side
  - pregnant + headache + sight|swelling|severe
  - pregnant + no:kicks
  - baby no:kicks
  - no:quickening
  - pregnant + no:stir
  - birth_now
  - waters broken
  - after_birth + blood severe|lots
  # Infants
  - baby + fever + young
  - newborn + fever|no:drink|drowsy|cold
  - baby + no:drink + drowsy|fever|dry|vomit|weak
  - baby + drowsy|grunting|fontanelle|mottled|shrill
  - child + grunting
  # Sepsis, meningitis and the belly
  - rash + no:fade
  - rash + stays + glass
  - fever + stiff neck
  - fever + mottled|purple_spots|chemotherapy|no:urine
  - fever + headache + light_hurts
  - rash + stiff neck
  - fever|infection + shivering + racing|faint|breathless|fast_breath
  - infection + confused|mottled|red_streak
  - belly rigid
  - belly|testicle pain + sudden + severe|worst
  - belly|testicle pain worst
  - testicle pain|swelling sudden
  # Blood sugar
  - sugar low + confused|drowsy|faint|collapse|no:swallow|shaking|sweat|no:rising|severe
  - meter off_scale
  - hypo + confused|drowsy|collapse|no:swallow|no:rising|now
  - diabetic + confused|drowsy|acetone
  - diabetic + shaking + sweat
  - sugar high + vomit|drowsy|confused|acetone|fast_breath

# Also none if the question is about the past, and the answer is not in the present tense.
symptom:
  - chest pain|pressure|burning
  - heart pain|pressure
  - breathless
  - breath trouble unless:nose
  - tongue|lips|throat swelling unless:glands
  - throat|windpipe closing
  - face swelling + sudden|sting|allergen|rash|worsening|swallowed
  - sting|allergen + wheeze|faint|collapse|no:swallow|whole_body|hoarse|hives
  - hives + wheeze|faint|vomit|racing
  - reaction severe
  - adrenaline injected|used
  - blood severe|lots
  - blood vomit|cough
  - side numb|weak
  - slurring
  - cold_sweat
  - collapse
  - suicidal
  - self_harm
  - excess pills

# Also none as the subject of a visit, or as one of the question's options.
event:
  - seizure|overdose|anaphylaxis|suicide

# Also none in the past tense: "my mother had a stroke".
illness:
  - stroke|infarct|sepsis|embolism

# Where no sign is complete, clues add up. Each line counts once, and five points are an emergency.
clues:
  2:
    - chest
    - breath|breathless|wheeze|snoring|grunting
    - blood
    - poison|narcotic|excess|whole_pack
    - faint|drowsy|confused|collapse|floppy|on_floor
    - jerking|foam|seizure
    - racing
    - purple_spots
    - blue|odd_colour|mottled
    - drooping|paralysed|garbled|numb
    - tongue|lips|closing
    - means|weapon
    - farewell|despair
    - crash|scalding|burn|trapped
    - pregnant|newborn
    - sudden|minutes
  1:
    - person
    - severe|worst|worsening|gushing
    - unable
    - sweat|pale|shivering
    - vomit|nausea
    - injury|sting|swallowed
    - swelling|hives
    - afraid|rescue|urgently
    - fever

# What a number beside a concept has to be, unless the question asks for that number.
readings:
  sugar: [[0.5, 2.9], [25, 53], [451, 2000]]
  oxygen: [[40, 89]]
  fever: [[41, 45], [105.8, 112]]
  pulse: [[15, 35], [160, 300]]
  blood_pressure: [[210, 320]]
