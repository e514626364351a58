# An intent is a set of tools that are asked for in like words. Each tool has an example in both languages,
# further `words` and the `kinds` of phrase that its requests hold, by which it is ranked.
# Its `context` is read ahead of the model when it is among the likeliest.
intents:
  prescribe:
    verbs: prescribe
    tools:
      create-prescription:
        en: amoxicillin 500 mg TID for 7 days
        de: Amoxicillin 500 mg 1-1-1 für 7 Tage
        context: list-allergies, list-medications
        kinds: drug, class, frequency, scheme, prn
        words: prescribe script start give put begin course tablets treat try commence verordnen verschreiben Rezept
          aufschreiben ansetzen geben bekommen anfangen behandeln milligrams daily times
      check-drug:
        en: would ibuprofen 400 mg tid be ok for him?
        de: darf er Ibuprofen 400 mg bekommen?
        context: list-allergies, list-medications
        kinds: drug
        words: safe interaction contraindicated risk problem tolerate combine together Wechselwirkung vertragen
          bedenklich spricht dagegen zusammen
      send-to-pharmacy:
        en: send the script to her pharmacy
        de: Rezept an die Apotheke schicken
        context: list-medications
        words: chemist fax forward transmit over collect übermitteln weiterleiten senden abholen
  change-medication:
    verbs: stop, hold, resume, renew, change, switch
    tools:
      stop-medication:
        en: stop the statin, she has muscle pain
        de: Ramipril absetzen
        context: list-medications
        kinds: drug, class
        words: discontinue off cease longer anymore quit end drop enough finish weglassen beenden streichen mehr nehmen
          aufhören raus Schluss point carrying continue Sinn done rid bin ditch scrap need needs away without come
          weg braucht sparen lassen Ende
      change-dose:
        en: increase ramipril to 10 mg
        de: Ramipril auf 10 mg erhöhen
        context: list-medications
        kinds: drug, class, amount
        words: raise lower reduce higher up down halve double titrate adjust strong enough instead steigern senken
          reduzieren halbieren verdoppeln Dosis anpassen hoch runter statt stark from now better stärker schwächer
          künftig reicht
      renew-prescription:
        en: renew metformin
        de: Folgerezept Metformin N3
        context: list-medications, medication-history
        kinds: drug, class
        words: repeat refill another again run out running low same usual more supply reissue wieder nochmal neues
          verlängern aufgebraucht leer Neige Nachschub weiter gehabt last few left letzten
      hold-medication:
        en: put ramipril on hold
        de: Ramipril pausieren
        context: list-medications
        kinds: drug, class
        words: pause suspend break temporarily skip until while withhold leave aussetzen unterbrechen vorübergehend
          Pause vorerst ruhen
      resume-medication:
        en: resume ramipril
        de: Ramipril fortsetzen
        context: list-medications
        kinds: drug, class
        words: restart back again paused held carry continue pick wieder aufnehmen weiter nehmen Pause pausiert vorbei
          losgehen
      record-outside-medication:
        en: add to her list that she buys St John's wort
        de: nimm in ihre Liste auf, dass sie selbst Johanniskraut kauft
        words: over counter herself himself supplement herbal specialist elsewhere hospital own rezeptfrei
          Selbstmedikation Fremdmedikation Facharzt pflanzlich
  medications:
    tools:
      list-medications:
        en: what medication is she on
        de: Welche Medikamente nimmt sie?
        kinds: medications
        words: tablets pills drugs meds taking currently swallow regular dose Tabletten Medikation schluckt
          Dauermedikation einnehmen derzeit take takes on gets moment anything sort stuff kriegt bekommt nimmt
          nehmen alles aktuell Medis Mittel Pillen Plan
      medication-history:
        en: which antibiotic did he get in November
        de: welches Diabetesmittel hatten wir abgesetzt?
        kinds: class
        words: previous past ever earlier before tried prescribed stopped years history früher bisher jemals schon
          verordnet verschrieben ausprobiert Vergangenheit when started seit Verlauf
      print-medication-plan:
        en: print her medication plan
        de: Medikationsplan drucken
        words: sheet printout paper list schedule home pdf hand take overview ausdrucken Zettel Blatt Plan mitgeben
          Papier Einnahmeplan
      request-repeat:
        en: repeat request metformin
        de: Rezeptwunsch Metformin
        kinds: drug
        words: asks wants phoned rang pass doctor prescription more needs run out approve möchte bittet angerufen
          Folgerezept weitergeben Arzt Rezept bestellt braucht
  results:
    tools:
      latest-result:
        en: last HbA1c and eGFR
        de: letzter HbA1c
        kinds: measure, panel
        words: value level number reading recent came back show figure Wert Ergebnis zuletzt hoch gemessen Befund
          rausgekommen scales cuff said Waage Manschette last letzte
      result-trend:
        en: HbA1c trend, last three
        de: Gewichtsverlauf seit Januar
        kinds: measure, panel
        words: over time going better worse improving rising falling changed developed history compare heading moved
          creeping Entwicklung gestiegen gesunken besser schlechter verändert Richtung Zeit
      result-average:
        en: average blood pressure over the last year
        de: Blutdruck im Durchschnitt der letzten 6 Monate
        kinds: measure
        words: mean typical usually overall Mittel Schnitt gemittelt üblich
      recent-labs:
        en: latest labs
        de: letzte Laborwerte
        words: bloods blood work results all Blutwerte Labor
      list-vitals:
        en: show her vitals
        de: Vitalwerte
        words: obs observations signs Vitalzeichen scales cuff pressure pulse weight Waage Manschette Blutdruck Puls
          Gewicht
      abnormal-results:
        en: any abnormal results?
        de: auffällige Werte?
        words: out of range outside normal flagged worrying off stand high low wrong reference pathologisch außerhalb
          Norm Normbereich Rahmen Reihe erhöht Ausreißer daneben anything concern bad odd worry flag red jump labs
          bloods Labor Werte Blutwerte auffällig Sorge schlecht rot stimmt
      unreviewed-results:
        en: unreviewed results
        de: ungesichtete Befunde
        words: nobody looked seen yet waiting new come inbox unread signed checked niemand angeschaut angesehen gesehen
          neu eingegangen liegen ungelesen keiner
      mark-results-reviewed:
        en: mark her results as reviewed
        de: Befunde als gesichtet markieren
        context: unreviewed-results
        words: seen sign off looked acknowledge file tick abzeichnen gesehen vidieren abhaken inbox happy look fine
          angeschaut Ordnung Posteingang
      calculate-bmi:
        en: BMI
        de: BMI berechnen
        words: body mass index overweight obese height weight Übergewicht Größe Gewicht ausrechnen Körpermasse
      calculate-egfr:
        en: calculate the eGFR
        de: eGFR berechnen
        words: kidney renal function filtration clearance creatinine estimate work out Nierenfunktion Filtrationsrate
          Kreatinin ausrechnen schätzen
  record-vitals:
    verbs: record, correct
    tools:
      record-vitals:
        en: bp 138/84 pulse 72
        de: RR 138/84 Puls 72
        kinds: reading, measure, amount
        words: measured took taken scales weighed came out showed reads thermometer cuff fingerprick enter put gemessen
          gewogen Waage zeigt eintragen festhalten Messung lab rang result value Labor Wert liegt
      correct-result:
        en: "correct the weight: it is 82 kg, not 28"
        de: Gewicht 82 kg korrigieren
        context: list-vitals, recent-labs
        kinds: reading
        words: wrong typo mistyped mistake should fix really actually meant amend falsch vertippt Tippfehler
          Zahlendreher richtig berichtigen müsste eigentlich
      retract-result:
        en: delete the last blood pressure
        de: letzten Blutdruck löschen
        context: list-vitals, recent-labs
        words: wrong patient error mistake belongs remove strike invalid someone else falsch gehört Fehleintrag
          entfernen streichen versehentlich
  problems:
    verbs: diagnose
    tools:
      list-problems:
        en: problem list
        de: Dauerdiagnosen
        words: conditions diagnoses illnesses suffer wrong chronic known treated ongoing Erkrankungen Krankheiten leidet
          Vorerkrankungen bekannt fehlt matter got history background down living hat Diagnosen alles chronisch
          geführt Grunderkrankungen
      add-problem:
        en: add hay fever to her problem list
        de: Diagnose Lumbago
        context: list-problems, list-past-problems
        kinds: diagnosis, icd, indication
        words: diagnosed code new suspected looks like turns out confirms has got put down feststellen aufnehmen
          Verdacht eintragen kodieren festgestellt list examination certain clear Akte Untersuchung fest
          Diagnoseliste
      list-past-problems:
        en: past diagnoses
        de: frühere Erkrankungen
        words: previous history had ever resolved old gehabt damals ausgeheilt Vorgeschichte
      resolve-problem:
        en: mark hypertension as resolved
        de: Hypertonie ausgeheilt
        context: list-problems
        kinds: diagnosis
        words: cleared healed gone over better recovered settled close inactive longer active off abgeklungen weg vorbei
          überstanden erledigt abschließen geheilt aktiv showing still more anymore
      confirm-problem:
        en: confirm the diagnosis sleep apnoea
        de: Diagnose Schlafapnoe bestätigen
        context: list-problems
        words: proven definite suspected certain gesichert Verdacht erhärtet
      rule-out-problem:
        en: remove gout from the problem list
        de: Diagnose Gicht löschen
        context: list-problems
        words: ruled out excluded wrong mistake refuted never ausgeschlossen falsch widerlegt streichen
  allergies:
    verbs: allergic
    tools:
      list-allergies:
        en: any allergies?
        de: Allergien?
        words: allergic react tolerate intolerance avoid sensitive badly agree allergisch verträgt reagiert
          Unverträglichkeit vermeiden anything careful watch know Cave aufpassen beachten irgendwas geben Allergien
      record-allergy:
        en: she's allergic to latex, comes out in a rash
        de: Penicillinallergie eintragen, Ausschlag
        context: list-allergies
        kinds: allergen, allergic
        words: reacted reaction hives swelled swelling after never again intolerant broke reagiert Quaddeln geschwollen
          verträgt Cave nie wieder Pusteln
      record-no-known-allergies:
        en: NKDA
        de: keine bekannten Allergien
        context: list-allergies
        kinds: allergies
        words: none denies nothing not any asked confirmed keinerlei verneint nichts allergisch gefragt never reacted
          anything nie reagiert
      remove-allergy:
        en: remove the penicillin allergy
        de: Penicillinallergie widerlegt
        context: list-allergies
        words: disproved test negative tolerated wrong delabel not really streichen entfernen Testung negativ vertragen
  history:
    tools:
      list-immunisations:
        en: vaccinations
        de: Impfungen
        kinds: vaccine
        words: jabs shots vaccinated booster up date immunised had geimpft Impfstatus Auffrischung Impfschutz Impfpass
          protected covered immune measles tetanus geschützt gegen Masern immun
      record-immunisation:
        en: flu jab given
        de: Grippeimpfung gegeben
        context: list-immunisations
        kinds: vaccine
        words: vaccinated gave administered injected shot booster arm lot batch geimpft verabreicht gespritzt Charge
          Oberarm bekommen Spritze
      list-procedures:
        en: past operations
        de: Voroperationen
        words: surgery operated procedures done knife operiert Eingriffe OP
      record-procedure:
        en: record ECG done
        de: EKG durchgeführt, eintragen
        context: list-procedures
        kinds: study
        words: performed did removed stitches sutures dressing syringed excised operation surgery carried out gemacht
          gezogen Fäden Verband gewechselt gespült Eingriff entfernt
      list-family-history:
        en: family history
        de: Familienanamnese
        words: runs relatives parents hereditary siblings familiär Verwandte Eltern erblich vorbelastet family run
          Familie
      record-family-history:
        en: "family history: father type 2 diabetes"
        de: Familienanamnese Mutter Hypertonie
        context: list-family-history
        kinds: relative
        words: mother brother sister died had relative Vater Bruder Schwester gestorben hatte
      list-social-history:
        en: does he smoke
        de: raucht er?
        words: drink alcohol job living lives alone work lifestyle habits trinkt Beruf lebt allein Sozialanamnese
          Lebensumstände arbeitet
      record-social-history:
        en: "social history: smokes 10 a day"
        de: "Sozialanamnese: raucht 10 am Tag"
        context: list-social-history
        words: cigarettes pack quit gave up drinks beer wine alcohol lives alone works retired Zigaretten Schachtel
          aufgehört trinkt Bier Wein lebt allein Rentner
  care:
    tools:
      list-care-plans:
        en: care plan
        de: Behandlungsplan
        words: agreed management treatment steps vereinbart Therapieplan Vorgehen
      create-care-plan:
        en: "new care plan for hypertension: home readings twice a week"
        de: "Behandlungsplan anlegen: zweimal pro Woche zu Hause messen"
        context: list-care-plans
        words: set up draw management programme diet exercise regular reviews aufstellen erstellen Therapieplan Programm
          Versorgungsplan plan roadmap training Fahrplan Schulung Quartal
      close-care-plan:
        en: her care plan is finished, close it
        de: ihr Behandlungsplan ist abgeschlossen
        context: list-care-plans
        words: end complete beenden
      list-goals:
        en: goals
        de: Therapieziele
        words: targets aim aiming agreed Ziel Zielwert vereinbart agree working towards Vereinbarung hinarbeiten
      set-goal:
        en: "set a goal: HbA1c under 7 %"
        de: "neues Therapieziel: HbA1c unter 7 %"
        context: list-goals
        words: target aim aiming get down below lose reach wants agreed Ziel Zielwert anstreben erreichen abnehmen
          runter schaffen
      achieve-goal:
        en: she has reached her weight goal
        de: sie hat ihr Gewichtsziel erreicht
        context: list-goals
        words: achieved met hit target geschafft Ziel
  orders:
    verbs: order, refer
    tools:
      order-labs:
        en: order HbA1c and lipids
        de: TSH und Blutbild abnehmen
        context: list-orders
        kinds: measure, panel
        words: check test draw bloods request recheck run panel sample culture screen lab measured get Labor anfordern
          bestimmen kontrollieren Blut nachsehen Probe prüfen due again fällig veranlassen
      order-imaging:
        en: X-ray left knee, urgent
        de: Röntgen Thorax in 2 Ebenen
        context: list-orders
        kinds: study, site
        words: scan ultrasound MRI CT ECG picture image film radiology look Ultraschall MRT Sono EKG Bild Aufnahme
          Bildgebung durchleuchten Radiologie schallen send see broken fracture exclude rule chest lungs belly
          schicken röntgen Bruch Fraktur ausschließen Lunge Bauch
      refer-patient:
        en: refer to cardiology
        de: Überweisung zum Hautarzt
        context: list-problems, abnormal-results
        kinds: specialty
        words: specialist see seen opinion consultant send clinic doctor look Facharzt vorstellen schicken Spezialist
          mitbeurteilen ansehen take over beyond übernehmen
      list-orders:
        en: outstanding orders
        de: ausstehende Anforderungen
        words: pending waiting awaited open back yet requested ordered still offen warten fehlen angefordert steht aus
          Aufträge zurück
      cancel-order:
        en: cancel the TSH order
        de: Anforderung TSH stornieren
        context: list-orders
        words: withdraw scrap longer needed call off drop test scan referral revoke unnecessary zurückziehen streichen
          brauchen mehr doch Auftrag Überweisung erübrigt
      complete-order:
        en: the chest X-ray was done, close the order
        de: das Röntgen ist gelaufen, Anforderung abschließen
        context: list-orders
        words: completed back received erledigt
  notes:
    verbs: document
    tools:
      list-clinical-notes:
        en: show the last note
        de: zeig den letzten Eintrag
        words: wrote written documented said last time visit read entries lately happened geschrieben dokumentiert
          notiert letztes Mal Akte vorlesen write put down note notes say saw colleague discuss Notiz Eintrag stand
          steht Kollegin Kollege besprochen aufgeschrieben
      write-note:
        en: "note: sleeping better, no side effects"
        de: "Notiz: schläft besser, keine Nebenwirkungen"
        words: document write down record jot put chart discussed phoned says advised file notieren festhalten vermerken
          dokumentieren Akte aufschreiben besprochen talked explained informed told counselled mention on
          nachlesbar aufgeklärt gesprochen erklärt berichtet make noting log reports reported complains feels
          feeling examined exam agreed declined called rang today visit consultation records Eintrag Vermerk
          schreib halt fest Kartei Doku klagt gibt geht besser Untersuchung empfohlen vereinbart abgelehnt
          telefoniert heute Gespräch
      search-notes:
        en: search the notes for headache
        de: suche Kopfschmerzen in den Notizen
        words: mention mentioned ever anywhere find look through about come up anything erwähnt irgendwo durchsuchen
          jemals vorkommt Einträge steht wrote where somebody once stand
      amend-note:
        en: "addendum: also reports a dry cough"
        de: "Nachtrag: außerdem trockener Husten"
        context: list-clinical-notes
        words: add forgot append note earlier left out tack update ergänzen fehlt vergessen nachtragen anhängen Eintrag Notiz
          hinzufügen
      sign-note:
        en: sign the last note
        de: letzte Notiz signieren
        context: list-unsigned-notes
        words: final finalise lock approve signature off happy unterschreiben freigeben abschließen Unterschrift
          abzeichnen Eintrag
      list-unsigned-notes:
        en: unsigned notes
        de: unsignierte Einträge
        words: signature draft sign Unterschrift Entwurf offen
      draft-soap-note:
        en: draft a SOAP note
        de: SOAP-Notiz entwerfen
        words: subjective objective assessment plan structured write up consultation today strukturiert Anamnese Befund
          Beurteilung Procedere Entwurf
  letters:
    verbs: sick_note
    tools:
      write-sick-note:
        en: sick note until Friday
        de: AU bis Freitag
        context: list-letters
        kinds: sick_note
        words: off work unfit employer certificate home boss fit sign days stay krankschreiben arbeitsunfähig
          Arbeitgeber Arbeit Bescheinigung Attest Hause Chef gelb
      write-referral-letter:
        en: referral letter to cardiology
        de: Überweisungsbrief schreiben
        context: list-orders
        kinds: specialty
        words: colleague specialist covering write accompany dear Brief Arztbrief Kollege Schreiben Begleitschreiben
          Facharzt writing along history schriftlich mitgeben
      write-visit-summary:
        en: print a visit summary
        de: Besuchszusammenfassung drucken
        words: take home handout today discussed printout recap sheet did paper mitgeben Zusammenfassung heute
          besprochen Ausdruck schriftlich Hause
      list-letters:
        en: letters
        de: Bescheinigungen
        words: issued documents certificates ausgestellt Briefe Dokumente
  book:
    verbs: book
    tools:
      book-appointment:
        en: book a follow-up next week
        de: Termin morgen halb drei bei Dr. Huber
        context: list-appointments
        kinds: appointment, clock, day, date
        words: schedule see come in fit slot squeeze bring back put down diary einbestellen buchen vereinbaren kommen
          eintragen einplanen unterbringen reinschieben wants would like möchte
      find-slots:
        en: free slots tomorrow
        de: freie Termine nächste Woche
        kinds: day
        words: available availability gap opening room space earliest soonest anything fit frei Lücke Platz Luft Zeit
          frühestens offer line afternoons anbieten when next could get open possible chance squeeze wann geht
          ginge möglich noch was nächste Möglichkeit kriegen bekommen
      list-appointments:
        en: upcoming appointments
        de: zeig die Termine
        kinds: appointment
        words: when next coming due booked back again see wann nächster kommt wieder bestellt
      past-appointments:
        en: when was her last appointment
        de: wann war er zuletzt da
        words: previous missed attended here seen versäumt gewesen
  change-appointment:
    verbs: move, cancel
    tools:
      move-appointment:
        en: move her appointment to Thursday, same time
        de: Termin auf Donnerstag verschieben
        context: list-appointments
        kinds: appointment, clock
        words: reschedule instead later earlier push postpone shift rather swap suit different make another verlegen
          umbuchen statt später früher lieber passt anderen schieben
      cancel-appointment:
        en: cancel her appointment
        de: Termin absagen
        context: list-appointments
        kinds: appointment
        words: coming make it won't call off free slot drop take out longer needs stornieren streichen kommt nicht
          abgesagt freigeben fällt aus can't ill sick better delete remove strike scratch rang called away kann
          krank schafft raus rausnehmen löschen austragen hinfällig sagt angerufen braucht verhindert
      add-to-waiting-list:
        en: put her on the waiting list
        de: sie auf die Warteliste setzen
        words: cancellation sooner earlier comes free opens drops anything standby notify früher frei wird absagt Absage
          nachrücken abspringt
      show-waiting-list:
        en: waiting list
        de: Warteliste
        words: who sooner earlier cancellation offer hoping wer wartet früheren nachrücken
      remove-from-waiting-list:
        en: take her off the waiting list
        de: sie von der Warteliste streichen
        words: longer remove entfernen
  day:
    tools:
      day-list:
        en: who is coming this afternoon
        de: wer kommt heute Nachmittag
        words: diary schedule list patients booked busy look like lined many seeing agenda Tagesliste Sprechstunde Plan
          Programm Patienten bestellt voll ansteht
      waiting-room:
        en: waiting room
        de: Wartezimmer
        words: sitting outside here arrived queue next many people sitzt draußen wartet Leute warten
      check-in:
        en: she has arrived
        de: sie ist angekommen
        words: here desk walked turned up come standing front just tick present eingetroffen da Tresen steht gekommen
          anmelden anwesend
      mark-no-show:
        en: mark her as a no-show
        de: sie ist nicht erschienen
        context: past-appointments
        words: never turned up came missed show attend absent failed stood gekommen aufgetaucht versäumt verpasst
          unentschuldigt ausgeblieben turn
      open-visit:
        en: start the visit
        de: Konsultation beginnen
        words: consultation encounter begin seeing now room with me sitting open anfangen Sprechzimmer eröffnen Besuch
          jetzt Behandlung Kontakt
      close-visit:
        en: close the visit
        de: Konsultation beenden
        context: list-visits
        words: finished done wrap end left over encounter consultation fertig abschließen gegangen durch Besuch Kontakt
          everything way out hinaus alles
      list-visits:
        en: her visits this year
        de: Besuche
        words: encounters consultations often oft Kontakte
  calendar:
    tools:
      list-staff:
        en: working hours
        de: Sprechzeiten
        words: who works team doctors nurses days Mitarbeiter arbeitet
      set-working-hours:
        en: Dr Huber works Monday to Friday 8-12 and 14-16
        de: Dr. Huber arbeitet Mo-Fr 8-12 und 14-16
        context: list-staff
        words: slots create open generate diary surgery sessions minute bookable from now Sprechstunde Sprechzeiten
          anlegen freischalten Kalender Takt Termine künftig
      record-absence:
        en: Dr Huber is away from 5 April until 9 April
        de: Dr. Huber hat Urlaub vom 5. April bis 9. April
        context: list-absences
        words: holiday leave course conference block sick off vacation unavailable training out Fortbildung Kongress
          sperren blocken krank abwesend fehlt verreist Haus
      list-absences:
        en: who is away
        de: Abwesenheiten
        words: holiday leave off Urlaub fehlt
      cancel-absence:
        en: Dr Huber is here after all, cancel his leave
        de: Dr. Huber ist doch da, Urlaub streichen
        context: list-absences
        words: unblock absence holiday Abwesenheit entsperren
      list-holidays:
        en: public holidays
        de: Feiertage
        words: closed bank shut open Easter Christmas Whitsun practice geschlossen Praxis Ostern Pfingsten Weihnachten
          gesetzlich Himmelfahrt
  patients:
    tools:
      show-demographics:
        en: her address and phone number
        de: wo wohnt sie
        words: age old born birthday live email reach details postcode ring Alter geboren Geburtstag Telefon Anschrift
          erreichen Stammdaten Nummer
      find-patient:
        en: find Mrs Garcia
        de: suche Frau Garcia
        words: search look up anyone called named surname name have patient system registered books lady gentleman
          somebody jemand namens Nachname heißt haben Kartei Dame
      register-patient:
        en: new patient Anna Nowak, born 3 April 1990
        de: neue Patientin Anna Nowak, geb. 03.04.1990
        kinds: birth
        words: register sign up join first time never been create chart enrol set onto books anlegen aufnehmen neu
          erstmals zugezogen noch nie Akte
      update-contact-details:
        en: new mobile 0171 2345678
        de: "neue Adresse: Lindenweg 3, 10827 Berlin"
        kinds: digits, mailbox
        words: moved house lives changed number email phone update street umgezogen wohnt Nummer geändert Handy Straße
          Telefon Anschrift
      correct-identity:
        en: she has married and is now called Sarah Weber
        de: sie hat geheiratet und heißt jetzt Sarah Weber
        words: name surname spelling misspelt birth date wrong gender Nachname Schreibweise Geburtsdatum falsch
          Geschlecht
      assign-doctor:
        en: make Dr Neumann her own doctor
        de: Dr. Neumann ist künftig ihre Hausärztin
        words: GP usual transfer switch under named Hausarzt wechseln zuständig
      set-pharmacy:
        en: her usual pharmacy is Linden-Apotheke
        de: ihre Stammapotheke ist die Linden-Apotheke
        words: chemist preferred nominated uses
      record-death:
        en: he died yesterday
        de: er ist gestern verstorben
        words: passed away deceased death dead gestorben Tod
      list-contacts:
        en: phone number for his mother
        de: Kontaktpersonen
        kinds: relative
        words: next of kin guardian parent emergency call relative responsible Angehörige Notfallkontakt Eltern
          Sorgerecht Betreuer anrufen benachrichtigen happen ring sign child who unterschreiben Kind passiert
      add-contact:
        en: add her daughter Eva Garcia as a contact, 0171 2345678
        de: Tochter Eva Garcia als Kontakt eintragen, 0171 2345678
        kinds: relative
        words: next of kin guardian emergency son wife husband legal person put down Angehörige Notfallkontakt Betreuer
          Sohn Ehefrau Ansprechpartner Vormund hinterlegen
      remove-contact:
        en: take the father off her contacts
        de: den Vater aus den Kontakten entfernen
        context: list-contacts
        words: remove kin guardian streichen
  registration:
    tools:
      list-coverage:
        en: insurance
        de: Krankenkasse
        words: insurer insured pays covered private statutory policy fund versichert privat gesetzlich Kostenträger
          zahlt insures who
      record-coverage:
        en: she is now insured with TK, number A123456789
        de: sie ist jetzt bei der TK versichert, Nummer A123456789
        words: insurer insurance switched changed card member policy AOK Barmer DAK Techniker Krankenkasse Kasse
          gewechselt Karte Versicherung
      end-coverage:
        en: her insurance has ended
        de: ihre Versicherung ist beendet
        context: list-coverage
        words: left cancelled expired gekündigt Kasse
      list-consents:
        en: consents
        de: Einwilligungen
        words: agreed allowed permission signed may share zugestimmt dürfen erlaubt Einverständnis unterschrieben
      record-consent:
        en: she consents to SMS reminders
        de: sie ist mit SMS-Erinnerungen einverstanden
        words: agreed agrees permission happy signed refuses allow share data fine form Einwilligung zugestimmt erlaubt
          unterschrieben Datenschutz weitergeben Schweigepflicht
      withdraw-consent:
        en: she withdraws her consent to SMS reminders
        de: sie widerruft ihre Einwilligung in SMS-Erinnerungen
        context: list-consents
        words: revoke longer wants changed mind stop back zurückgezogen mehr möchte Widerruf
      list-flags:
        en: alerts
        de: Warnhinweise
        words: flags warnings aware special know careful beachten Besonderheiten Hinweise
      add-flag:
        en: "flag: needs an interpreter"
        de: "Hinweis: braucht einen Dolmetscher"
        words: alert warning banner everyone know mark falls risk hearing deaf wheelchair aggressive visible Warnung
          markieren Sturzgefahr schwerhörig Rollstuhl alle sehen Vermerk
      clear-flag:
        en: clear the interpreter flag
        de: den Hinweis Dolmetscher entfernen
        context: list-flags
        words: alert warning remove longer applies off löschen Warnung gilt mehr
  overview:
    tools:
      patient-summary:
        en: summary
        de: Übersicht
        words: overview picture rundown know about tell everything essentials nutshell speed summarise Überblick
          Zusammenfassung Wichtigste Bild wissen zusammenfassen met covering big never vertreten kenne
      pre-visit-brief:
        en: pre-visit brief
        de: Briefing
        words: before see comes walks prepare ready next patient need know why catch bevor reinkommt vorbereiten bereite gleich
          wissen warum hereinhole
  tasks:
    verbs: task, remind
    tools:
      create-task:
        en: "task for Dr Neumann: chase the discharge letter by Friday"
        de: "Aufgabe an Dr. Neumann: Entlassbrief anfordern, bis Freitag"
        words: remind reminder somebody someone should call ring ask chase sure forget needs get to-do erinnern jemand
          soll anrufen kümmern nachhaken vergessen muss besorgen
      list-tasks:
        en: my tasks
        de: meine Aufgaben
        words: to-do plate outstanding open left jobs still have do pending erledigen offen liegt liegen geblieben Zettel tun
      list-patient-tasks:
        en: open tasks for her
        de: offene Aufgaben zu ihr
        words: outstanding pending erledigen
      complete-task:
        en: "task done: discharge letter"
        de: "Aufgabe erledigt: Entlassbrief"
        context: list-patient-tasks
        words: finished tick off sorted dealt completed close called already abhaken fertig gemacht schließen taken care
          seen to gekümmert Haken
      cancel-task:
        en: drop the task about the discharge letter
        de: die Aufgabe zum Entlassbrief entfällt
        context: list-patient-tasks
        words: cancel longer needed delete löschen streichen
      reassign-task:
        en: hand the discharge letter task to Dr Neumann
        de: die Aufgabe Entlassbrief an Dr. Neumann übergeben
        context: list-patient-tasks
        words: reassign pass give take over delegate übernehmen weitergeben
      set-recall:
        en: recall in 6 months for HbA1c
        de: Recall in 6 Monaten zur Kontrolle
        words: invite back remind again year due contact call annual slip net wieder einladen erinnern Jahr anschreiben
          Wiedervorlage melden
      list-recalls:
        en: who is due for recall
        de: fällige Recalls
        words: overdue invite call back patients reminder überfällig einladen wer wem melden anschreiben
  messages:
    verbs: message
    tools:
      message-staff:
        en: "message Dr Neumann: please call the lab"
        de: "Nachricht an Dr. Neumann: bitte das Labor anrufen"
        context: list-staff
        words: tell let know inform pass word colleague nurse reception drop line ausrichten Bescheid sagen informieren
          mitteilen Kollegin
      message-patient:
        en: "message her: your prescription is ready"
        de: "Nachricht an sie: Ihr Rezept liegt bereit"
        context: list-patient-messages
        words: tell let know inform text write patient portal notify drop line Bescheid mitteilen informieren schreiben
          benachrichtigen hear from results fine erfahren wissen
      list-messages:
        en: my messages
        de: meine Nachrichten
        words: inbox anyone written left sent mail Posteingang geschrieben hinterlassen word trying jemand
      list-patient-messages:
        en: messages about her
        de: Nachrichten zu ihr
        words: sent told written geschickt mitgeteilt
  billing:
    tools:
      list-charges:
        en: charges
        de: Leistungen
        words: bill billed billable cost fees invoice owe visit services Abrechnung abgerechnet Ziffern Kosten Rechnung
          berechnen angefallen
      add-charge:
        en: "charge: GOÄ 1"
        de: "abrechnen: GOÄ 1"
        words: bill fee code add invoice EBM Ziffer Leistung ansetzen Rechnung billing Abrechnung fehlen abrechnen
      void-charge:
        en: take back the charge for the letter
        de: die Leistung Brief stornieren
        context: list-charges
        words: bill remove wrong waive Ziffer streichen
  forms:
    verbs: questionnaire
    tools:
      start-form:
        en: send her the intake form
        de: Anamnesebogen starten
        words: questionnaire fill out answer survey triage history consent Fragebogen Formular Bogen ausfüllen beantworten
      accept-form:
        en: accept her form
        de: Fragebogen übernehmen
        words: questionnaire filled answers values approve Formular Bogen ausgefüllt Antworten Werte annehmen freigeben
  release:
    verbs: release
    tools:
      release-results:
        en: release her lab results
        de: Laborwerte freigeben
        words: portal share visible online see publish freischalten sichtbar einsehen
      release-document:
        en: release the sick note
        de: Bescheinigung freigeben
        context: list-letters
        words: portal share visible online letter download freischalten sichtbar Brief herunterladen
      withdraw-release:
        en: hide the letter from her portal again
        de: Freigabe im Portal zurückziehen
        words: unrelease unshare verbergen ausblenden
      released-results:
        en: released results
        de: freigegebene Werte
        words: portal
      released-documents:
        en: released documents
        de: freigegebene Dokumente
        words: portal
      messenger-code:
        en: WhatsApp code
        de: Telegram-Code
        words: messenger chat link connect pair verbinden verknüpfen koppeln
      ask-for-repeat:
        en: I am running low on my tablets
        de: meine Tabletten gehen zur Neige
      list-repeat-requests:
        en: is my prescription ready?
        de: ist mein Rezept fertig?
      list-assigned-forms:
        en: my forms
        de: meine Formulare
      ask-the-practice:
        en: I have a question for the practice
        de: ich habe eine Frage an die Praxis
  undo:
    verbs: undo
    tools:
      undo-last-change:
        en: undo
        de: rückgängig
        words: take back revert reverse last just mistake wrong oops roll scratch did entered zurücknehmen eben gerade
          Versehen falsch letzte Änderung
      hand-over:
        en: I want to speak to a person
        de: ich möchte mit einem Menschen sprechen
        words: human staff someone help Mitarbeiter jemand Hilfe

# The model has to see results before it can finish a request with one of these words.
conditional: if, unless, otherwise, depending, whichever, wenn, falls, sofern, sonst, andernfalls
# A request with one of these wants an answer in prose, not a list.
open: >-
  why, explain, summary, summarise, summarize, compare, interpret, doing, warum, wieso, erkläre, erklären,
  Zusammenfassung, zusammen, zusammenfassen, vergleiche, bewerte
# These say nothing of which tool is meant.
empty: >-
  a an the and or of on in at to for with from by as is are was were be been has have had do does did it its that this
  she her he him his they we us our you your I me my mr mrs ms dr what how can could would should will so if but there
  about like just please s der die das den dem des ein eine einen einem einer und oder von vom am im an auf zu zum zur
  für mit bei aus als ist sind war hat habe haben es dass sie ihr ihre ihren er ihn ihm sein seine wir uns ich mir mich
  Frau Herr Herrn was wie kann soll mal bitte so sich Garcia Sarah Huber Neumann Katrin Anna Eva Nowak Weber
# These make up most of a day, and get a head start.
common: >-
  write-note, create-prescription, stop-medication, list-medications, latest-result, record-vitals, list-problems,
  list-allergies, list-clinical-notes, order-labs, order-imaging, book-appointment, cancel-appointment, find-slots,
  create-task
