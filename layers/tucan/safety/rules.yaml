# Model-labelled: no clinician or pharmacist has reviewed these rules.

# An allergy to one member of a family warns for all of them, and for the families in `crosses`.
# `atc` holds code prefixes; `words` and `snomed` are how a chart names the family itself.
families:
  penicillins:
    atc: J01C
    words: penicillin, penicillins, Penicilline, Penizillin, Penizilline, PCN, beta-lactam, beta-lactams, Betalaktam, Betalaktame
    snomed: 764146007, 91936005, 373270004, 6369005
    crosses: cephalosporins
  cephalosporins:
    atc: J01D
    words: cephalosporin, cephalosporins, Cephalosporine, Cefalosporin, Cefalosporine
    crosses: penicillins
  macrolides: {atc: J01FA, words: "macrolide, macrolides, Makrolid, Makrolide"}
  quinolones: {atc: J01M, words: "quinolone, quinolones, fluoroquinolone, fluoroquinolones, Chinolone, Fluorchinolone"}
  tetracyclines: {atc: J01A, words: "tetracycline, tetracyclines, Tetrazyklin, Tetrazykline"}
  sulfonamides:
    atc: J01E
    words: sulfonamide, sulfonamides, sulphonamide, sulphonamides, Sulfonamid, sulfa, sulpha, sulfamethoxazole, Sulfamethoxazol
  nsaids:
    atc: M01A, N02BA, B01AC06
    words: NSAID, NSAIDs, NSAR, salicylate, salicylates, Salicylate
    crosses: pyrazolones
  pyrazolones: {atc: N02BB, words: "pyrazolone, pyrazolones", crosses: nsaids}
  opioids: {atc: "N02A, R05DA04", words: "opioid, opioids, Opioide, opiate, opiates, Opiat"}
  ace-inhibitors: {atc: "C09A, C09B", words: "ACE inhibitor, ACE inhibitors, ACE-Hemmer", crosses: sartans}
  sartans: {atc: "C09C, C09D", words: "sartan, sartans, Sartane"}
  beta-blockers: {atc: C07A, words: "beta blocker, beta blockers, Betablocker"}
  statins: {atc: C10AA, words: "statin, statins, Statine"}
  proton-pump-inhibitors: {atc: A02BC, words: "PPI, proton pump inhibitor, proton pump inhibitors, Protonenpumpenhemmer"}
  corticosteroids: {atc: H02AB, words: "cortisone, Kortison, Cortison, corticosteroids, Kortikosteroide"}
  benzodiazepines: {atc: N05BA, words: "benzodiazepine, benzodiazepines, Benzodiazepin"}

# Taken once a week. A daily dose has killed.
weekly: L04AX03

# The most that an adult outpatient usually takes in a day, in mg, by ATC code.
daily_limits: {
  J01CA04: 6000, J01CA01: 6000, J01CA08: 1600, J01CE02: 4000, J01CF05: 6000, J01DB01: 4000, J01DC02: 1000,
  J01DC04: 4000, J01DD13: 400, J01AA02: 200, J01FA01: 4000, J01FA06: 300, J01FA09: 1000, J01FA10: 2000,
  J01FF01: 1800, J01MA02: 1500, J01MA12: 1000, J01MA14: 400, J01EA01: 400, J01XE01: 400, J01XX01: 3000,
  P01AB01: 2000, J02AC01: 800, J05AB01: 4000, J05AB11: 4000,
  N02BE01: 4000, N02BB02: 4000, B01AC06: 3000, M01AE01: 2400, M01AE02: 1250, M01AB05: 150, M01AC06: 15,
  M01AH01: 400, M01AH05: 120, N02AX02: 400, R05DA04: 240, N02CC01: 300, N02BF01: 3600, N02BF02: 600,
  H02AB06: 100, H02AB07: 100, H02AB02: 24, L04AX03: 30, L04AX01: 250, M04AA01: 900, M04AC01: 2, M05BA04: 70,
  C09AA05: 10, C09AA02: 40, C09AA03: 80, C09CA01: 150, C09CA03: 320, C09CA06: 32, C08CA01: 10, C08CA13: 20,
  C08DA01: 480, C07AB02: 400, C07AB07: 20, C07AB12: 10, C07AG02: 100, C07AA05: 320, C03AA03: 100,
  C03CA01: 500, C03CA04: 200, C03DA01: 400, C01AA05: 0.5, C01BD01: 1200, C01DA14: 120, C10AA01: 80,
  C10AA03: 40, C10AA05: 80, C10AA07: 40, C10AX09: 10, B01AA03: 15, B01AA04: 9, B01AC04: 300, B01AF01: 30,
  B01AF02: 20, B01AF03: 60,
  A10BA02: 3000, A10BB12: 6, A10BH01: 100, A10BK01: 10, A10BK03: 25, H03AA01: 0.3, B03BB01: 15,
  A02BC01: 80, A02BC02: 80, A02BC03: 60, A02BC05: 80, A03FA01: 30, A04AA01: 24, A07DA03: 16,
  R03DC03: 10, R05CB01: 1200, R06AE07: 20, R06AE09: 10, R06AX13: 20, R06AX27: 10, R06AX26: 360,
  N06AB03: 60, N06AB04: 40, N06AB06: 200, N06AB10: 20, N06AX11: 45, N06AX16: 375, N06AX21: 120, N06AA09: 150,
  N05BA01: 30, N05BA06: 7.5, N05CF01: 7.5, N05CF02: 10, G04CA02: 0.8, G04BE03: 100,
}

# For a child, in mg for each kg of weight in a day.
child_limits: {
  N02BE01: 75, M01AE01: 40, N02BB02: 64, M01AE02: 20, M01AB05: 3, J01CA04: 100, J01CE02: 75, J01CF05: 100,
  J01DB01: 100, J01DC02: 30, J01DC04: 50, J01DD13: 12, J01FA01: 50, J01FA09: 15, J01FA10: 12, J01FF01: 40,
  J01EA01: 8, J01XE01: 7, P01AB01: 40, J05AB01: 80, H02AB06: 2, H02AB07: 2, H02AB02: 0.6, R06AE07: 0.6,
  R06AX13: 0.5, A03FA01: 0.5, A04AA01: 0.5, A02BC01: 3,
}

# Not usually given below this age, by ATC prefix.
least_ages: {B01AC06: 16, R05DA04: 12, N02AX02: 12, J01AA: 8, J01MA: 18, A07DA03: 4, N05CF: 18}

# Below this eGFR a drug is avoided, or limited to `most` mg a day.
kidneys:
  - {atc: "M01A, A10BA02, L04AX03, C03DA01, C03AA03, A10BB12, M04AC01, N06AX21, C10AA07", below: 30}
  - {atc: M05BA04, below: 35}
  - {atc: J01XE01, below: 45}
  - {atc: "B01AF, J01EE01", below: 15}
  - {atc: A10BA02, below: 45, most: 1000}
  - {atc: M04AA01, below: 30, most: 100}
  - {atc: N02BF01, below: 30, most: 600}
  - {atc: N02BF02, below: 30, most: 150}
  - {atc: A10BH01, below: 45, most: 50}
  - {atc: J01MA02, below: 30, most: 500}
  - {atc: C01AA05, below: 50, most: 0.125}

# Avoided in pregnancy, by ATC prefix.
pregnancy: >-
  C09, C10AA, B01AA, B01AF, L04AX03, J01AA, J01MA, J01E, M01A, N02BB02, C03DA01, C01BD01, J02AC01, A10BK,
  A10BJ, A10BB, M05BA, N02BF02

# Serious interactions only: any drug in `one` with any in `other`, by ATC prefix. `risk` is a key in the messages.
interactions:
  - {one: "B01AA, B01AE, B01AF", other: "M01A, N02BA, B01AC, B01AA, B01AE, B01AF", risk: bleeding}
  - {one: B01AA, other: "J01E, J01FA, J01MA, P01AB01, J02AC, C01BD01", risk: bleeding}
  - {one: "M01A", other: "M01A, B01AC04", risk: bleeding}
  - {one: "L04AX01, L01BB02", other: "M04AA", risk: marrow}
  - {one: "L04AX03, L01BA01", other: "J01E, N02BB02", risk: marrow}
  - {one: "C10AA01, C10AA02, C10AA05", other: "J01FA01, J01FA09, J02AC02, J02AC03, C10AB04", risk: muscle}
  - {one: C10AA01, other: "C01BD01, C08DA01", risk: muscle}
  - {one: G04BE, other: C01DA, risk: pressure}
  - {one: "C09A, C09B", other: "C09C, C09D", risk: potassium}
  - {one: "C09", other: "C03DA, A12BA, J01E", risk: potassium}
  - {one: C03DA, other: "A12BA, J01E", risk: potassium}
  - {one: C07, other: "C08DA01, C08DB01", risk: heart}
  - {one: C01AA, other: "C01BD01, C08DA01, J01FA01, J01FA09", risk: heart}
  - {one: "C01BD01, N06AB04, N06AB10", other: "J01FA, J01MA, A04AA01, C01BD01", risk: heart}
  - {one: "N06AB, N06AX16, N06AX21", other: "N02AX02, N06AF, N06AG, J01XX08, N06AB, N06AX16, N06AX21", risk: serotonin}
  - {one: N02A, other: "N05BA, N05CD, N05CF", risk: breathing}
  - {one: M04AC01, other: "J01FA01, J01FA09, C08DA01", risk: toxicity}
  - {one: N05AN01, other: "M01A, C03A, C09", risk: toxicity}
