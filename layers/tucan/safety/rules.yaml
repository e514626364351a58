# Model-labelled: no clinician or pharmacist has reviewed these rules.
# Drugs are listed by the English name of a drug or class in the vocabulary, by a name in `groups`, or by ATC prefix.

groups:
  oral NSAID: M01A
  oral beta blocker: C07
  oral quinolone: J01M
  renin-angiotensin blocker: C09
  potassium-sparing diuretic: C03D, C03E
  potassium salt: A12BA
  oral anticoagulant: Vitamin K antagonist, DOAC
  rate-slowing calcium blocker: Verapamil, Diltiazem
  strong CYP3A4 inhibitor: Clarithromycin, Erythromycin, Itraconazole, J02AB02, J02AC03, J02AC04, J05AE03
  enzyme inducer: Rifampicin, Carbamazepine, Phenytoin, St John's wort, N03AA
  serotonin reuptake inhibitor: SSRI, SNRI
  serotonergic opioid: Tramadol, Tapentadol, Pethidine, Dextromethorphan
  sleeping drug: Benzodiazepine, Z-drug
  PDE5 inhibitor: G04BE03, G04BE08, G04BE09, G04BE10
  QT antiarrhythmic: Amiodarone, Sotalol, C01BD07
  QT drug: >-
    Macrolide, oral quinolone, Citalopram, Escitalopram, Haloperidol, Methadone, Domperidone, Ondansetron,
    Hydroxyzine, Fluconazole
  systemic contraceptive: G03AA, G03AB, Desogestrel, Etonogestrel
  thiopurine: Azathioprine, L01BB02
  calcineurin inhibitor: Ciclosporin, Tacrolimus

# Other ATC codes of a substance: those of another use, and earlier ones.
same_substance:
  N02BA01: Aspirin
  L01BA01: Methotrexate
  N03AX12: Gabapentin
  N03AX16: Pregabalin
  J01XD01: Metronidazole
  L04AA13: Leflunomide
  A10BX09: Dapagliflozin
  A10BX12: Empagliflozin
  N02AA59: Co-codamol
  N02AX01: Tilidine/naloxone
  V03AB23: Acetylcysteine
  N06AP01: St John's wort

# For an entry that has a code and no words.
codes:
  http://snomed.info/sct:
    764146007: Penicillin
    91936005: Penicillin
    373270004: Penicillin
    6369005: Penicillin
    372687004: Amoxicillin
    294505008: Amoxicillin
    387406002: Sulfonamide
    91939003: Sulfonamide
    387458008: Aspirin
    293586001: Aspirin
    387207008: Ibuprofen
    372665008: NSAID
    387494007: Codeine
  http://www.nlm.nih.gov/research/umls/rxnorm:
    7980: Penicillin
    7984: Phenoxymethylpenicillin
    723: Amoxicillin
    10180: Sulfonamide
    10831: Co-trimoxazole
    1191: Aspirin
    5640: Ibuprofen
    2670: Codeine
    29046: Lisinopril

# An allergy to one member of a family warns for all of them, and for `crosses`.
families:
  - {members: Penicillin, crosses: Beta-lactam}
  - {members: Cephalosporin, crosses: Beta-lactam}
  - {members: Macrolide}
  - {members: Quinolone}
  - {members: Tetracycline}
  - {members: Aminoglycoside}
  - {members: Sulfonamide, crosses: Trimethoprim}
  - {members: Azole}
  - {members: "Aciclovir, Valaciclovir"}
  - {members: "NSAID, N02BA, Aspirin", crosses: Pyrazolone}
  - {members: Salicylate}
  - {members: Pyrazolone, crosses: "oral NSAID, N02BA, Aspirin"}
  - {members: Opioid}
  - {members: Triptan}
  - {members: Gabapentinoid}
  - {members: Corticosteroid}
  - {members: Bisphosphonate}
  - {members: ACE inhibitor, crosses: Sartan}
  - {members: Sartan}
  - {members: Beta blocker}
  - {members: Dihydropyridine}
  - {members: Thiazide}
  - {members: Loop diuretic}
  - {members: Nitrate}
  - {members: Cardiac glycoside}
  - {members: Statin}
  - {members: Fibrate}
  - {members: Vitamin K antagonist}
  - {members: Heparin}
  - {members: "Clopidogrel, Prasugrel"}
  - {members: Sulfonylurea}
  - {members: Gliptin}
  - {members: SGLT2 inhibitor}
  - {members: GLP-1 agonist}
  - {members: Thionamide}
  - {members: PPI}
  - {members: "Cetirizine, Levocetirizine, Hydroxyzine"}
  - {members: "Loratadine, Desloratadine"}
  - {members: "Diphenhydramine, Dimenhydrinate"}
  - {members: "Citalopram, Escitalopram"}
  - {members: Tricyclic}
  - {members: Benzodiazepine}
  - {members: "Carbamazepine, Oxcarbazepine, Phenytoin, N03AA", crosses: Lamotrigine}
  - {members: "Cyanocobalamin, Hydroxocobalamin"}

# Two drugs from one line do the same work.
duplicates:
  - Penicillin
  - Cephalosporin
  - Macrolide
  - oral quinolone
  - Tetracycline
  - Aciclovir, Valaciclovir, Brivudine
  - oral NSAID
  - Triptan
  - Gabapentinoid
  - Corticosteroid
  - Bisphosphonate, Denosumab
  - M04AA
  - ACE inhibitor
  - Sartan
  - oral beta blocker
  - Dihydropyridine
  - Thiazide
  - Loop diuretic
  - Aldosterone antagonist
  - Alpha blocker
  - Cardiac glycoside
  - Isosorbide mononitrate, Isosorbide dinitrate
  - Statin
  - Fibrate
  - Clopidogrel, Prasugrel, Ticagrelor
  - Sulfonylurea
  - Gliptin, GLP-1 agonist
  - SGLT2 inhibitor
  - A10AB
  - A10AC, A10AE
  - Thionamide
  - Iron tablets
  - PPI
  - Steroid inhaler
  - Salmeterol, Formoterol, R03AC18, R03AC19, R03AK, R03AL03, R03AL08
  - Tiotropium, R03BB05, R03BB06, R03BB07
  - Cetirizine, Levocetirizine, Loratadine, Desloratadine, Fexofenadine, Bilastine
  - Tricyclic
  - sleeping drug
  - PDE5 inhibitor
  - G04BD04, G04BD07, G04BD08, G04BD09
  - G04CB
  - systemic contraceptive

# Not usually given below this age.
least_ages:
  - {drugs: "Aspirin, Etoricoxib, Meloxicam", age: 16}
  - {drugs: "Codeine, Dihydrocodeine, Tramadol, Domperidone, Isotretinoin", age: 12}
  - {drugs: "oral quinolone, Z-drug, Benzonatate", age: 18}
  - {drugs: Tetracycline, age: 8}
  - {drugs: Loperamide, age: 4}
  - {drugs: Promethazine, age: 2}
  - {drugs: Metoclopramide, age: 1}

# A tenfold change of dose is ordinary for these.
steep_changes: Corticosteroid, Colecalciferol, Folic acid, Cyanocobalamin, Aspirin, R03

# Below this eGFR a drug is avoided, or limited to `most` a day in its own unit.
kidneys:
  - {drugs: Nitrofurantoin, below: 45}
  - {drugs: Alendronic acid, below: 35}
  - below: 30
    drugs: >-
      oral NSAID, Metformin, Methotrexate, potassium-sparing diuretic, potassium salt, C03AA, Glibenclamide,
      Glimepiride, Colchicine, Duloxetine, Rosuvastatin, Fibrate, Dabigatran, Risedronic acid, Lithium, Sotalol,
      Nitroxoline, Pethidine, Ranolazine, Lercanidipine, Nirmatrelvir/ritonavir, Atovaquone/proguanil,
      Magnesium oxide, Canagliflozin
  - {drugs: "Empagliflozin, Dapagliflozin", below: 20}
  - {drugs: "DOAC, Co-trimoxazole, Baclofen", below: 15}
  - {drugs: "Fosfomycin, Cetirizine, Levocetirizine", below: 10}
  - {drugs: Metformin, below: 60, most: 2000}
  - {drugs: Metformin, below: 45, most: 1000}
  - {drugs: Sitagliptin, below: 45, most: 50}
  - {drugs: Sitagliptin, below: 30, most: 25}
  - {drugs: Empagliflozin, below: 45, most: 10}
  - {drugs: Allopurinol, below: 30, most: 100}
  - {drugs: Gabapentin, below: 50, most: 900}
  - {drugs: Gabapentin, below: 30, most: 600}
  - {drugs: Gabapentin, below: 15, most: 300}
  - {drugs: Pregabalin, below: 60, most: 300}
  - {drugs: Pregabalin, below: 30, most: 150}
  - {drugs: Pregabalin, below: 15, most: 75}
  - {drugs: Tramadol, below: 30, most: 200}
  - {drugs: Morphine, below: 30, most: 20}
  - {drugs: Codeine, below: 30, most: 120}
  - {drugs: Baclofen, below: 30, most: 15}
  - {drugs: Amoxicillin, below: 30, most: 1500}
  - {drugs: Amoxicillin/clavulanate, below: 30, most: 1250}
  - {drugs: Cefalexin, below: 30, most: 1500}
  - {drugs: "Ciprofloxacin, Levofloxacin, Clarithromycin", below: 30, most: 500}
  - {drugs: Co-trimoxazole, below: 30, most: 960}
  - {drugs: Trimethoprim, below: 30, most: 200}
  - {drugs: Fluconazole, below: 50, most: 400}
  - {drugs: Aciclovir, below: 25, most: 2400}
  - {drugs: Aciclovir, below: 10, most: 1600}
  - {drugs: Valaciclovir, below: 50, most: 2000}
  - {drugs: Valaciclovir, below: 30, most: 1000}
  - {drugs: Oseltamivir, below: 30, most: 30}
  - {drugs: Nirmatrelvir/ritonavir, below: 60, most: 300}
  - {drugs: Digoxin, below: 50, most: 0.125}
  - {drugs: Atenolol, below: 35, most: 50}
  - {drugs: Bisoprolol, below: 20, most: 10}
  - {drugs: Ramipril, below: 30, most: 5}
  - {drugs: Moxonidine, below: 60, most: 0.4}
  - {drugs: Rosuvastatin, below: 60, most: 20}
  - {drugs: Apixaban, below: 30, most: 5}
  - {drugs: Rivaroxaban, below: 30, most: 15}
  - {drugs: Edoxaban, below: 50, most: 30}
  - {drugs: Enoxaparin, below: 30, most: 100}
  - {drugs: Metoclopramide, below: 30, most: 15}
  - {drugs: Famotidine, below: 30, most: 20}
  - {drugs: Cetirizine, below: 30, most: 5}
  - {drugs: Levetiracetam, below: 50, most: 1500}
  - {drugs: Levetiracetam, below: 30, most: 1000}
  - {drugs: Memantine, below: 30, most: 10}
  - {drugs: Venlafaxine, below: 30, most: 187.5}
  - {drugs: Varenicline, below: 30, most: 1}
  - {drugs: Solifenacin, below: 30, most: 5}
  - {drugs: Mirabegron, below: 30, most: 25}

pregnancy:
  avoided: >-
    renin-angiotensin blocker, Statin, Fibrate, Bempedoic acid, oral anticoagulant, Methotrexate, Leflunomide,
    L04AA06, Tetracycline, oral quinolone, J01E, NSAID, Pyrazolone, Aldosterone antagonist, Amiodarone, Atenolol,
    Ivabradine, J02AC, Brivudine, Ivermectin, SGLT2 inhibitor, GLP-1 agonist, Sulfonylurea, Gliptin, Pioglitazone,
    Bisphosphonate, Denosumab, Pregabalin, Valproate, Topiramate, Carbamazepine, Phenytoin, Lithium, Paroxetine,
    Isotretinoin, D10AD, D05BB, A02BB, G04CB, L02B, systemic contraceptive, Medroxyprogesterone, Norethisterone,
    Ulipristal, Estradiol, Levonorgestrel coil, Thionamide, M04AA
  # Avoided above this much a day.
  limited: {Aspirin: 162}
  # Any drug that is in none of the three lists shows "not checked".
  usual: >-
    Penicillin, Cephalosporin, Erythromycin, Azithromycin, Clindamycin, Fosfomycin, Metronidazole, Aciclovir,
    Valaciclovir, Oseltamivir, Nystatin, Clotrimazole, Paracetamol, Sumatriptan, Prednisolone, Prednisone,
    Hydrocortisone cream, Methyldopa, Labetalol, Metoprolol, Nifedipine, Heparin, Insulin, Metformin,
    Levothyroxine, Potassium iodide, Folic acid, B03BA, Iron tablets, Colecalciferol, Calcium carbonate,
    Magnesium oxide, Omeprazole, Pantoprazole, Famotidine, Alginate, Metoclopramide, Doxylamine, Cyclizine,
    Promethazine, Dimenhydrinate, Lactulose, Macrogol, Ispaghula, Salbutamol, Salmeterol, Formoterol,
    Steroid inhaler, Cetirizine, Loratadine, Sertraline, Lamotrigine, Levetiracetam, Progesterone, Adrenaline

# Any drug in `one` with another in `other`. `risk` is a key in the messages.
interactions:
  - {one: Anticoagulant, other: "oral NSAID, N02BA, Antiplatelet", risk: bleeding}
  - {one: oral anticoagulant, other: oral anticoagulant, risk: bleeding}
  - {one: DOAC, other: "Heparin, Itraconazole, J02AB02, J02AC03, J05AE03", risk: bleeding}
  - {one: "Dabigatran, Rivaroxaban", other: "Clarithromycin, Ciclosporin, C01BD07", risk: bleeding}
  - one: Vitamin K antagonist
    other: J01E, Macrolide, oral quinolone, Metronidazole, J02AC, A01AB09, Amiodarone, Fibrate, Tamoxifen
    risk: bleeding
  - {one: oral NSAID, other: "oral NSAID, Clopidogrel, Prasugrel, Ticagrelor", risk: bleeding}
  - {one: Ticagrelor, other: strong CYP3A4 inhibitor, risk: bleeding}
  - {one: thiopurine, other: "M04AA, J01E", risk: marrow}
  - {one: Methotrexate, other: "J01E, Metamizole", risk: marrow}
  - {one: Clozapine, other: "Carbamazepine, Metamizole, Co-trimoxazole", risk: marrow}
  - {one: Brivudine, other: "L01BC02, L01BC03, L01BC06, L01BC52, J02AX01", risk: marrow}
  - {one: "Simvastatin, Lovastatin, Atorvastatin", other: strong CYP3A4 inhibitor, risk: muscle}
  - {one: "Simvastatin, Lovastatin", other: "Amiodarone, rate-slowing calcium blocker, Fluconazole", risk: muscle}
  - {one: Statin, other: "Gemfibrozil, Ciclosporin, J01XC01", risk: muscle}
  - {one: PDE5 inhibitor, other: "Nitrate, Molsidomine, C01DX16, C02KX05", risk: pressure}
  - {one: Tizanidine, other: "Ciprofloxacin, N06AB08", risk: pressure}
  - {one: Sacubitril/valsartan, other: ACE inhibitor, risk: swelling}
  - {one: ACE inhibitor, other: Sartan, risk: potassium}
  - {one: renin-angiotensin blocker, other: "potassium-sparing diuretic, potassium salt, J01E", risk: potassium}
  - {one: potassium-sparing diuretic, other: "potassium salt, J01E, calcineurin inhibitor", risk: potassium}
  - {one: Eplerenone, other: strong CYP3A4 inhibitor, risk: potassium}
  - {one: "oral beta blocker, Ivabradine, Flecainide", other: rate-slowing calcium blocker, risk: heart}
  - {one: Cardiac glycoside, other: "Amiodarone, Verapamil, Macrolide, Itraconazole", risk: heart}
  - {one: QT antiarrhythmic, other: "QT drug, QT antiarrhythmic, Flecainide, Tricyclic, Quetiapine", risk: heart}
  - {one: "Citalopram, Escitalopram, Domperidone, Methadone, Haloperidol", other: QT drug, risk: heart}
  - {one: "Ivabradine, Ranolazine, Domperidone, Verapamil", other: strong CYP3A4 inhibitor, risk: heart}
  - {one: "Amiodarone, Flecainide", other: J05AE03, risk: heart}
  - one: serotonin reuptake inhibitor
    other: serotonin reuptake inhibitor, serotonergic opioid, St John's wort
    risk: serotonin
  - one: MAO inhibitor, Linezolid
    other: Antidepressant, MAO inhibitor, serotonergic opioid, Triptan, Methadone, Buspirone, N06BA
    risk: serotonin
  - {one: Triptan, other: N02CA, risk: vessels}
  - {one: Opioid, other: sleeping drug, risk: breathing}
  - {one: "Fentanyl, Oxycodone, Alprazolam", other: strong CYP3A4 inhibitor, risk: breathing}
  - {one: Colchicine, other: "strong CYP3A4 inhibitor, rate-slowing calcium blocker, Ciclosporin", risk: toxicity}
  - {one: Lithium, other: "oral NSAID, Thiazide, Loop diuretic, renin-angiotensin blocker, Metronidazole", risk: toxicity}
  - {one: "Theophylline, Clozapine", other: "Ciprofloxacin, Erythromycin, Clarithromycin, N06AB08", risk: toxicity}
  - {one: Duloxetine, other: Ciprofloxacin, risk: toxicity}
  - {one: "Carbamazepine, Quetiapine, Lercanidipine", other: strong CYP3A4 inhibitor, risk: toxicity}
  - {one: calcineurin inhibitor, other: "strong CYP3A4 inhibitor, Fluconazole, rate-slowing calcium blocker", risk: toxicity}
  - {one: Phenytoin, other: "Fluconazole, J01E, Amiodarone", risk: toxicity}
  - {one: Lamotrigine, other: Valproate, risk: toxicity}
  - {one: Isotretinoin, other: Tetracycline, risk: skull}
  - {one: Sulfonylurea, other: "Co-trimoxazole, Fluconazole, Clarithromycin, A01AB09", risk: sugar}
  - one: enzyme inducer
    other: oral anticoagulant, Ticagrelor, systemic contraceptive, G03AD, calcineurin inhibitor, J05AE
    risk: failure
  - {one: Tamoxifen, other: "Paroxetine, Fluoxetine, Bupropion", risk: failure}
  - {one: "N04BA, N04BC", other: "Metoclopramide, Haloperidol, Prochlorperazine", risk: failure}

# The same, for so many days after `one` was stopped.
washouts:
  - {one: MAO inhibitor, other: "Antidepressant, serotonergic opioid, Triptan", days: 14, risk: serotonin}
  - {one: Fluoxetine, other: MAO inhibitor, days: 35, risk: serotonin}
  - {one: "serotonin reuptake inhibitor, Tricyclic", other: MAO inhibitor, days: 7, risk: serotonin}
  - {one: ACE inhibitor, other: Sacubitril/valsartan, days: 2, risk: swelling}
  - {one: Sacubitril/valsartan, other: ACE inhibitor, days: 2, risk: swelling}
  - {one: Vitamin K antagonist, other: DOAC, days: 7, risk: bleeding, message: washout_by_inr}

# Who takes one drug of a line is used to all of them.
tolerance:
  - Opioid, Methadone

# What a prescriber may say along with an order. A `*` stands for the rest of a word.
remarks:
  reaction: anaphyla*, angioedema, angiooedema, angio oedema, angioödem, quincke*, allerg*, stevens johnson, throat swell*, zungenschwell*
  on_it: on it, to it, from it, with it, after it, on this, to this, last time, darauf, drauf, davon, dagegen, danach, darunter, letztes Mal
  kidneys: renal failure, kidney failure, renal insufficiency, renal impairment, kidney disease, CKD, dialysis, Niereninsuffizien*, Nierenversagen, Dialyse*
  patient: he, she, hes, shes, his, her, patient, er, sie, seine*, ihre*, Patientin

# Pairs that are often given on purpose. The read-back mentions them, and they need no override.
cautions:
  - {one: serotonin reuptake inhibitor, other: "Triptan, Tricyclic", risk: serotonin}
  - {one: "serotonin reuptake inhibitor, Corticosteroid, Aspirin", other: oral NSAID, risk: bleeding}
  - {one: oral anticoagulant, other: "serotonin reuptake inhibitor, Corticosteroid", risk: bleeding}
  - {one: Vitamin K antagonist, other: "Antibiotic, Allopurinol", risk: bleeding}
  - {one: oral NSAID, other: "renin-angiotensin blocker, Diuretic", risk: kidneys}
  - {one: Methotrexate, other: "oral NSAID, Penicillin, Ciprofloxacin", risk: toxicity}
  - {one: Simvastatin, other: "Amlodipine, Ranolazine, Ticagrelor", risk: muscle}
  - {one: Clopidogrel, other: "Omeprazole, Esomeprazole", risk: failure}
  - {one: Opioid, other: "Opioid, Gabapentinoid", risk: breathing}
  - {one: oral quinolone, other: Corticosteroid, risk: tendon}
