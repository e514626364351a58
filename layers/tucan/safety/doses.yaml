# Model-labelled: no clinician or pharmacist has reviewed these limits.
# They are what an outpatient is given at the most, by the drug's English name and in its `unit` (drugs.yaml).
# `DoseRule` in rules.py explains the fields.

# Anti-infectives
Amoxicillin: {dose: [125, 3000], day: 6000, kg: 100}
Amoxicillin/clavulanate: {dose: [125, 2000], day: 4000, kg: 100}
Ampicillin: {dose: [125, 2000], day: 6000, kg: 100}
Pivmecillinam: {dose: [100, 400], day: 1600, kg: 40}
Sultamicillin: {dose: [187, 750], day: 1500, kg: 50}
Phenoxymethylpenicillin: {dose: [125, 1500], day: 4000, kg: 75}
Flucloxacillin: {dose: [125, 2000], day: 6000, kg: 100}
Dicloxacillin: {dose: [125, 1000], day: 4000, kg: 100}
Cefalexin: {dose: [125, 2000], day: 4500, kg: 100}
Cefadroxil: {dose: [250, 2000], day: 4000, kg: 100}
Cefuroxime: {dose: [125, 500], day: 1000, kg: 30}
Cefaclor: {dose: [125, 1000], day: 4000, kg: 50}
Ceftriaxone: {dose: [125, 4000], day: 4000, kg: 100}
Cefixime: {dose: [100, 800], day: 800, kg: 12}
Cefpodoxime: {dose: [100, 400], day: 800, kg: 12}
Cefdinir: {dose: [150, 600], day: 600, kg: 15}
Doxycycline: {dose: [20, 300], day: 400, kg: 4.4}
Lymecycline: {dose: [204, 816], day: 1632}
Minocycline: {dose: [50, 200], day: 200}
Erythromycin: {dose: [125, 1000], day: 4000, kg: 60}
Roxithromycin: {dose: [75, 300], day: 300, kg: 8}
Clarithromycin: {dose: [125, 1000], day: 1000, kg: 20}
Azithromycin: {dose: [125, 2000], day: 2000, kg: 20}
Clindamycin: {dose: [75, 900], day: 1800, kg: 40}
Ofloxacin: {dose: [100, 400], day: 800}
Ciprofloxacin: {dose: [100, 1000], day: 1500, kg: 40}
Levofloxacin: {dose: [125, 750], day: 1000}
Moxifloxacin: {dose: [200, 400], day: 400}
Trimethoprim: {dose: [50, 300], day: 400, kg: 10}
Co-trimoxazole: {dose: [200, 1920], day: 3840, kg: 60, pieces: 4}
Nitrofurantoin: {dose: [25, 150], day: 400, kg: 7}
Fosfomycin: {dose: [2000, 3000], day: 3000, week: 9000}
Nitroxoline: {dose: [125, 250], day: 750, kg: 20}
Linezolid: {dose: [300, 600], day: 1200, kg: 30}
Rifampicin: {dose: [150, 900], day: 1200, kg: 20}
Metronidazole: {dose: [200, 2000], day: 2400, kg: 40}
Fluconazole: {dose: [25, 800], day: 800, kg: 12}
Itraconazole: {dose: [50, 200], day: 400, kg: 10}
Terbinafine: {dose: [125, 250], day: 250, kg: 7}
Aciclovir: {dose: [100, 800], day: 4000, kg: 80}
Valaciclovir: {dose: [250, 2000], day: 4000, kg: 60}
Brivudine: {dose: [125, 125], day: 125}
Oseltamivir: {dose: [30, 75], day: 150, kg: 7}
Nirmatrelvir/ritonavir: {dose: [100, 300], day: 600}
Mebendazole: {dose: [100, 500], day: 600, child: 200}
Ivermectin: {dose: [3, 30], day: 30, kg: 0.4}
Atovaquone/proguanil: {dose: [125, 1000], day: 1000, kg: 25}

# Pain and inflammation
Paracetamol: {dose: [250, 1330], day: 4000, kg: 75, kg_dose: 25}
Metamizole: {dose: [125, 1000], day: 4000, kg: 64, kg_dose: 20, drop: 25}
Aspirin: {dose: [30, 1000], day: 4000}
Ibuprofen: {dose: [100, 1200], day: 2400, kg: 40, kg_dose: 15}
Naproxen: {dose: [110, 1000], day: 1500, kg: 20}
Dexketoprofen: {dose: [12.5, 25], day: 75}
Indometacin: {dose: [12.5, 100], day: 200}
Diclofenac: {dose: [12.5, 150], day: 150, kg: 3}
Meloxicam: {dose: [3.75, 15], day: 15}
Mefenamic acid: {dose: [250, 500], day: 1500}
Celecoxib: {dose: [50, 400], day: 400}
Etoricoxib: {dose: [30, 120], day: 120}
Tramadol: {dose: [12.5, 300], day: 400, drop: 2.5}
Tapentadol: {dose: [25, 250], day: 600, start: 200}
Tilidine/naloxone: {dose: [25, 200], day: 600, drop: 2.5}
Morphine: {dose: [1, 100], day: 200, start: 60, kg: 2}
Hydromorphone: {dose: [0.5, 24], day: 48, start: 8}
Oxycodone: {dose: [1.25, 80], day: 160, start: 40}
Oxycodone/naloxone: {dose: [2.5, 80], day: 160, start: 40}
Oxycodone/paracetamol: {pieces: 12}
Hydrocodone/paracetamol: {pieces: 12}
Co-codamol: {pieces: 8}
Dihydrocodeine: {dose: [10, 120], day: 240}
Pethidine: {dose: [25, 150], day: 600}
Fentanyl: {dose: [6, 200], day: 800, start: 25}
Buprenorphine: {dose: [5, 24000], day: 24000}
Methadone: {dose: [1, 120], day: 120, start: 40}
Codeine: {dose: [7.5, 60], day: 240}
Sumatriptan: {dose: [3, 100], day: 300}
Zolmitriptan: {dose: [1.25, 5], day: 10}
Rizatriptan: {dose: [5, 10], day: 30}
Gabapentin: {dose: [50, 1200], day: 3600, kg: 50}
Pregabalin: {dose: [20, 300], day: 600}
Methocarbamol: {dose: [375, 1500], day: 7500}
Baclofen: {dose: [2.5, 30], day: 100}
Tizanidine: {dose: [1, 12], day: 36}
Cyclobenzaprine: {dose: [2.5, 30], day: 30}
Prednisolone: {dose: [0.5, 100], day: 100, kg: 2.2}
Prednisone: {dose: [0.5, 100], day: 100, kg: 2.2}
Prednisone suppository: {dose: [5, 100], day: 200, child: 200}
Methylprednisolone: {dose: [1, 100], day: 100, kg: 2}
Dexamethasone: {dose: [0.25, 40], day: 40, kg: 0.65}
Hydrocortisone: {dose: [2.5, 100], day: 200}
Methotrexate: {dose: [2.5, 30], day: 30, once_a_week: true}
Azathioprine: {dose: [12.5, 250], day: 250, kg: 3}
Leflunomide: {dose: [5, 100], day: 100, week: 140, loading: 3}
Ciclosporin: {dose: [10, 300], day: 600}
Tacrolimus: {dose: [0.25, 15], day: 20}
Sulfasalazine: {dose: [250, 2000], day: 6000}
Hydroxychloroquine: {dose: [100, 400], day: 600, kg: 6.5}
Allopurinol: {dose: [50, 600], day: 900}
Febuxostat: {dose: [20, 120], day: 120}
Colchicine: {dose: [0.25, 1.2], day: 2}
Alendronic acid: {dose: [5, 70], day: 70, week: 70}
Risedronic acid: {dose: [5, 150], day: 150, week: 38}
Denosumab: {dose: [60, 120], day: 120, week: 2.5, loading: 1}

# Heart and circulation
Captopril: {dose: [3, 100], day: 150}
Enalapril: {dose: [1.25, 40], day: 40, kg: 0.6}
Lisinopril: {dose: [1.25, 80], day: 80, kg: 0.6}
Perindopril: {dose: [1, 10], day: 16}
Ramipril: {dose: [0.6, 10], day: 10}
Ramipril/hydrochlorothiazide: {pieces: 2}
Lisinopril/hydrochlorothiazide: {pieces: 4}
Ramipril/amlodipine: {pieces: 2}
Losartan: {dose: [12.5, 150], day: 150}
Valsartan: {dose: [20, 320], day: 320}
Irbesartan: {dose: [37.5, 300], day: 300}
Candesartan: {dose: [2, 32], day: 32}
Telmisartan: {dose: [10, 80], day: 80}
Olmesartan: {dose: [5, 40], day: 40}
Losartan/hydrochlorothiazide: {pieces: 2}
Valsartan/hydrochlorothiazide: {pieces: 2}
Candesartan/hydrochlorothiazide: {pieces: 2}
Amlodipine/valsartan: {pieces: 2}
Sacubitril/valsartan: {dose: [12, 200], day: 400, pieces: 4}
Amlodipine: {dose: [1.25, 10], day: 10, child: 5}
Felodipine: {dose: [2.5, 20], day: 20}
Nifedipine: {dose: [5, 90], day: 120}
Nitrendipine: {dose: [5, 20], day: 40}
Lercanidipine: {dose: [5, 20], day: 20}
Verapamil: {dose: [20, 480], day: 480}
Diltiazem: {dose: [30, 360], day: 480}
Metoprolol: {dose: [6.25, 200], day: 400}
Atenolol: {dose: [12.5, 100], day: 200}
Bisoprolol: {dose: [0.6, 20], day: 20}
Nebivolol: {dose: [1.25, 10], day: 10}
Labetalol: {dose: [50, 800], day: 2400}
Carvedilol: {dose: [1.5, 50], day: 100}
Propranolol: {dose: [5, 240], day: 320, kg: 4}
Sotalol: {dose: [20, 160], day: 320}
Methyldopa: {dose: [62.5, 1000], day: 3000}
Clonidine: {dose: [25, 300], day: 1200}
Moxonidine: {dose: [0.1, 0.4], day: 0.6}
Doxazosin: {dose: [0.5, 16], day: 16}
Hydralazine: {dose: [10, 100], day: 300}
Bendroflumethiazide: {dose: [1.25, 10], day: 10}
Hydrochlorothiazide: {dose: [6.25, 100], day: 100}
Chlortalidone: {dose: [6.25, 100], day: 100}
Xipamide: {dose: [5, 80], day: 80}
Indapamide: {dose: [0.6, 5], day: 5}
Furosemide: {dose: [10, 250], day: 500, kg: 6}
Bumetanide: {dose: [0.25, 5], day: 10}
Torasemide: {dose: [1.25, 200], day: 200}
Spironolactone: {dose: [6.25, 200], day: 400}
Eplerenone: {dose: [12.5, 50], day: 100}
Digitoxin: {dose: [0.025, 0.1], day: 0.3, week: 0.7, loading: 3}
Digoxin: {dose: [0.03, 0.5], day: 0.75, week: 2.7, loading: 3}
Flecainide: {dose: [25, 300], day: 400}
Amiodarone: {dose: [50, 600], day: 1200}
Adrenaline: {dose: [100, 500], day: 1000, child: 600}
Glyceryl trinitrate: {dose: [0.1, 15], day: 15}
Isosorbide dinitrate: {dose: [2.5, 120], day: 240}
Isosorbide mononitrate: {dose: [10, 120], day: 120}
Molsidomine: {dose: [1, 8], day: 16}
Ivabradine: {dose: [2.5, 7.5], day: 15}
Ranolazine: {dose: [375, 1000], day: 2000}
Simvastatin: {dose: [5, 80], day: 80}
Lovastatin: {dose: [10, 80], day: 80}
Pravastatin: {dose: [5, 80], day: 80}
Fluvastatin: {dose: [20, 80], day: 80}
Atorvastatin: {dose: [5, 80], day: 80}
Rosuvastatin: {dose: [2.5, 40], day: 40}
Gemfibrozil: {dose: [300, 1200], day: 1200}
Fenofibrate: {dose: [40, 267], day: 267}
Ezetimibe: {dose: [5, 10], day: 10}
Bempedoic acid: {dose: [90, 180], day: 180}
Ezetimibe/simvastatin: {pieces: 1}
Ezetimibe/atorvastatin: {pieces: 1}
Warfarin: {dose: [0.5, 15], day: 15}
Phenprocoumon: {dose: [0.375, 9], day: 9}
Enoxaparin: {dose: [20, 180], day: 300, units_per_mg: 100}
Clopidogrel: {dose: [37.5, 600], day: 600, week: 525, loading: 1}
Prasugrel: {dose: [5, 60], day: 60, week: 70, loading: 1}
Ticagrelor: {dose: [60, 180], day: 180}
Dabigatran: {dose: [75, 220], day: 300}
Rivaroxaban: {dose: [2.5, 20], day: 30}
Apixaban: {dose: [2.5, 10], day: 20}
Edoxaban: {dose: [15, 60], day: 60}
Tranexamic acid: {dose: [250, 1500], day: 4500}

# Diabetes
Metformin: {dose: [250, 2000], day: 3000}
Glibenclamide: {dose: [0.8, 10], day: 20}
Glipizide: {dose: [2.5, 20], day: 40}
Gliclazide: {dose: [15, 160], day: 320}
Glimepiride: {dose: [0.5, 6], day: 6}
Pioglitazone: {dose: [7.5, 45], day: 45}
Sitagliptin: {dose: [25, 100], day: 100}
Linagliptin: {dose: [2.5, 5], day: 5}
Sitagliptin/metformin: {pieces: 2}
Dapagliflozin/metformin: {pieces: 2}
Empagliflozin/metformin: {pieces: 2}
Dapagliflozin: {dose: [5, 10], day: 10}
Canagliflozin: {dose: [50, 300], day: 300}
Empagliflozin: {dose: [5, 25], day: 25}
Liraglutide: {dose: [0.6, 3], day: 3}
Dulaglutide: {dose: [0.75, 4.5], day: 4.5, once_a_week: true}
Semaglutide: {dose: [0.25, 2.4], day: 2.4, once_a_week: true}
Oral semaglutide: {dose: [1.5, 14], day: 14}
Tirzepatide: {dose: [2.5, 15], day: 15, once_a_week: true}
Soluble insulin: {dose: [0.5, 50], day: 150}
Insulin lispro: {dose: [0.5, 50], day: 150}
Insulin aspart: {dose: [0.5, 50], day: 150}
Isophane insulin: {dose: [1, 80], day: 150}
Insulin glargine: {dose: [1, 90], day: 160}
Insulin detemir: {dose: [1, 90], day: 160}
Insulin degludec: {dose: [1, 90], day: 160}

# Thyroid, vitamins and minerals
Levothyroxine: {dose: [12, 300], day: 300, kg: 15}
Carbimazole: {dose: [2.5, 60], day: 60}
Thiamazole: {dose: [1.25, 40], day: 60}
Potassium iodide: {dose: [50, 1530], day: 1530, week: 3500, child: 200}
Colecalciferol: {dose: [200, 100000], day: 100000, week: 70000, loading: 15, units_per_mg: 40000, child: 6000}
Alfacalcidol: {dose: [0.125, 3], day: 3}
Thiamine: {dose: [10, 300], day: 600}
Folic acid: {dose: [0.2, 15], day: 15, child: 5}
Cyanocobalamin: {dose: [10, 5000], day: 5000}
Hydroxocobalamin: {dose: [0.25, 2], day: 2}
Ferrous glycine sulfate: {dose: [20, 200], day: 300, kg: 6}
Ferrous fumarate: {dose: [50, 420], day: 1000}
Ferrous sulfate: {dose: [25, 400], day: 1000}
Calcium carbonate: {dose: [250, 3000], day: 7500}
Potassium chloride: {dose: [300, 3000], day: 7500}
Magnesium oxide: {dose: [100, 800], day: 1600}

# Gut
Omeprazole: {dose: [10, 80], day: 120, kg: 3}
Pantoprazole: {dose: [10, 80], day: 160}
Lansoprazole: {dose: [7.5, 60], day: 120}
Esomeprazole: {dose: [10, 80], day: 80, child: 20}
Famotidine: {dose: [10, 80], day: 80}
Mebeverine: {dose: [100, 200], day: 405}
Hyoscine butylbromide: {dose: [10, 20], day: 100, child: 30}
Metoclopramide: {dose: [2.5, 15], day: 40, kg: 0.5}
Domperidone: {dose: [5, 10], day: 30}
Ondansetron: {dose: [2, 16], day: 24, kg: 0.6}
Dimenhydrinate: {dose: [25, 200], day: 400, kg: 5}
Cyclizine: {dose: [25, 50], day: 150}
Prochlorperazine: {dose: [2.5, 25], day: 40}
Loperamide: {dose: [1, 4], day: 16, kg: 0.3}
Mesalazine: {dose: [250, 4800], day: 4800}
Bisacodyl: {dose: [2.5, 20], day: 20, child: 10}
Sennosides: {dose: [3.75, 35], day: 70}
Sodium picosulfate: {dose: [2.5, 10], day: 10, child: 5, drop: 0.5}
Docusate: {dose: [50, 300], day: 500}
Ispaghula: {dose: [1, 10], day: 40}
Lactulose: {dose: [2.5, 50], day: 200, child: 40}
Macrogol: {dose: [2, 40], day: 110, kg: 2.5, pieces: 8}
Ursodeoxycholic acid: {dose: [125, 1500], day: 2000}

# Airways and allergy. The high ends for salbutamol, budesonide and ipratropium are nebuliser doses.
Salbutamol: {dose: [90, 5000], day: 20000, child: 10000, pieces: 24}
Fenoterol: {dose: [50, 400], day: 800, pieces: 8}
Salmeterol: {dose: [25, 100], day: 200, child: 100, pieces: 8}
Formoterol: {dose: [4.5, 24], day: 72, child: 24, pieces: 8}
Beclometasone: {dose: [40, 1000], day: 2000, child: 400, pieces: 16}
Budesonide: {dose: [50, 9000], day: 9000, child: 2000, pieces: 12}
Fluticasone: {dose: [40, 1000], day: 2000, child: 400, pieces: 8}
Ipratropium: {dose: [17, 500], day: 2000, child: 1000, pieces: 16}
Tiotropium: {dose: [1.25, 18], day: 18, pieces: 2}
Salmeterol/fluticasone: {dose: [25, 1000], day: 2000, pieces: 4}
Budesonide/formoterol: {dose: [50, 800], day: 2400, pieces: 12}
Beclometasone/formoterol: {dose: [50, 400], day: 800, pieces: 8}
Fluticasone/vilanterol: {dose: [50, 200], day: 200, pieces: 1}
Ipratropium/fenoterol: {pieces: 12}
Umeclidinium/vilanterol: {dose: [22, 65], day: 65, pieces: 1}
Indacaterol/glycopyrronium: {dose: [43, 110], day: 110, pieces: 1}
Tiotropium/olodaterol: {dose: [2.5, 5], day: 5, pieces: 2}
Fluticasone-umeclidinium-vilanterol: {dose: [55, 200], day: 200, pieces: 1}
Beclometasone-formoterol-glycopyrronium: {dose: [87, 400], day: 800, pieces: 4}
Theophylline: {dose: [50, 600], day: 1000}
Montelukast: {dose: [4, 10], day: 10, child: 5}
Acetylcysteine: {dose: [100, 1200], day: 1800, child: 600}
Carbocisteine: {dose: [250, 750], day: 2250, child: 750}
Ambroxol: {dose: [15, 75], day: 120, child: 45}
Noscapine: {dose: [25, 100], day: 200, child: 75}
Dextromethorphan: {dose: [7.5, 60], day: 120}
Benzonatate: {dose: [100, 200], day: 600}
Diphenhydramine: {dose: [12.5, 50], day: 300, kg: 5}
Doxylamine: {dose: [6.25, 50], day: 75}
Dimetindene: {dose: [0.5, 4], day: 6, kg: 0.15, drop: 0.05}
Chlorphenamine: {dose: [2, 12], day: 24, child: 12}
Promethazine: {dose: [5, 100], day: 200, child: 25, drop: 1}
Cetirizine: {dose: [2.5, 20], day: 40, child: 10, drop: 0.5}
Levocetirizine: {dose: [1.25, 10], day: 20, child: 5}
Loratadine: {dose: [5, 20], day: 40, child: 10}
Desloratadine: {dose: [2.5, 10], day: 20, child: 2.5}
Fexofenadine: {dose: [30, 360], day: 720, child: 60}
Bilastine: {dose: [10, 40], day: 80, child: 10}

# Mind and nerves
Fluoxetine: {dose: [5, 80], day: 80, child: 20}
Citalopram: {dose: [5, 40], day: 40}
Paroxetine: {dose: [5, 60], day: 60}
Sertraline: {dose: [12.5, 200], day: 200}
Escitalopram: {dose: [2.5, 20], day: 20}
Trazodone: {dose: [12.5, 300], day: 600}
Mirtazapine: {dose: [3.75, 45], day: 45}
Bupropion: {dose: [75, 450], day: 450}
Venlafaxine: {dose: [18.75, 375], day: 375}
Duloxetine: {dose: [20, 120], day: 120}
St John's wort: {dose: [150, 900], day: 1800}
Opipramol: {dose: [25, 150], day: 300}
Trimipramine: {dose: [5, 200], day: 400}
Amitriptyline: {dose: [2, 150], day: 150}
Nortriptyline: {dose: [5, 150], day: 150}
Doxepin: {dose: [3, 150], day: 300}
Tranylcypromine: {dose: [5, 40], day: 60}
Moclobemide: {dose: [75, 300], day: 600}
Lithium: {dose: [100, 1200], day: 1800}
Haloperidol: {dose: [0.25, 10], day: 20}
Melperone: {dose: [10, 200], day: 400}
Pipamperone: {dose: [10, 120], day: 360}
Clozapine: {dose: [6.25, 450], day: 900}
Olanzapine: {dose: [1.25, 20], day: 20}
Quetiapine: {dose: [12.5, 800], day: 800}
Risperidone: {dose: [0.125, 8], day: 16}
Aripiprazole: {dose: [1, 30], day: 30}
Diazepam: {dose: [1, 20], day: 40, kg: 1}
Oxazepam: {dose: [2.5, 50], day: 120}
Lorazepam: {dose: [0.25, 4], day: 7.5}
Bromazepam: {dose: [0.75, 6], day: 18}
Alprazolam: {dose: [0.125, 2], day: 4}
Hydroxyzine: {dose: [5, 100], day: 100, kg: 2}
Buspirone: {dose: [2.5, 30], day: 60}
Temazepam: {dose: [5, 40], day: 40}
Zopiclone: {dose: [1.8, 7.5], day: 7.5}
Zolpidem: {dose: [1.75, 12.5], day: 12.5}
Melatonin: {dose: [0.3, 10], day: 10, child: 10}
Methylphenidate: {dose: [2.5, 80], day: 80, child: 60}
Lisdexamfetamine: {dose: [10, 70], day: 70, child: 70}
Donepezil: {dose: [2.5, 10], day: 10}
Memantine: {dose: [5, 28], day: 28}
Phenytoin: {dose: [25, 400], day: 600}
Clonazepam: {dose: [0.125, 4], day: 8}
Carbamazepine: {dose: [50, 800], day: 1600, kg: 35}
Oxcarbazepine: {dose: [75, 1200], day: 2400, kg: 60}
Valproate: {dose: [100, 2000], day: 3000, kg: 60}
Lamotrigine: {dose: [12.5, 400], day: 700, start: 50, kg: 15}
Topiramate: {dose: [12.5, 250], day: 500, kg: 9}
Levetiracetam: {dose: [125, 1500], day: 3000, kg: 60}
Levodopa/carbidopa: {dose: [25, 500], day: 2000}
Levodopa/benserazide: {dose: [25, 400], day: 1600}
Levodopa-carbidopa-entacapone: {pieces: 10}
Ropinirole: {dose: [0.125, 24], day: 24}
Pramipexole: {dose: [0.044, 4.5], day: 4.5}
Rasagiline: {dose: [0.5, 1], day: 1}
Varenicline: {dose: [0.5, 1], day: 2}
Betahistine: {dose: [6, 48], day: 144}

# Urology
Alfuzosin: {dose: [2.5, 10], day: 10}
Tamsulosin: {dose: [0.2, 0.8], day: 0.8}
Finasteride: {dose: [1, 5], day: 5}
Dutasteride: {dose: [0.5, 0.5], day: 0.5}
Oxybutynin: {dose: [1.25, 30], day: 30, child: 15}
Solifenacin: {dose: [2.5, 10], day: 10}
Trospium: {dose: [5, 60], day: 60}
Mirabegron: {dose: [25, 50], day: 50}
Sildenafil: {dose: [12.5, 100], day: 100}
Tadalafil: {dose: [2.5, 20], day: 20}

# Contraception, hormones and skin
Ethinylestradiol/levonorgestrel: {dose: [15, 150], day: 150, pieces: 1}
Ethinylestradiol/drospirenone: {dose: [15, 3000], day: 3000, pieces: 1}
Ethinylestradiol/dienogest: {dose: [15, 2000], day: 2000, pieces: 1}
Desogestrel: {dose: [75, 150], day: 150, pieces: 1}
Medroxyprogesterone: {dose: [1.25, 150], day: 150, week: 210}
Etonogestrel: {dose: [68, 68], day: 68}
Levonorgestrel: {dose: [0.03, 3], day: 3}
Ulipristal: {dose: [5, 30], day: 30}
Estradiol: {dose: [0.01, 4], day: 6}
Progesterone: {dose: [50, 400], day: 800}
Norethisterone: {dose: [0.35, 10], day: 30}
Tamoxifen: {dose: [5, 40], day: 40}
Anastrozole: {dose: [0.5, 1], day: 1}
Letrozole: {dose: [1.25, 7.5], day: 7.5}
Isotretinoin: {dose: [5, 80], day: 120}
