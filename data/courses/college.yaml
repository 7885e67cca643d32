# Full-time college courses: one for each graduate job, and business studies for managers.

- id: medicine
  title: medicine
  kind: college
  months: 60
  fee: 750
  teaches: [anatomy 50, physiology 45, pharmacology 40, pathology 40, clinical_examination 40, diagnosis 35]

- id: nursing
  title: nursing
  kind: college
  months: 36
  fee: 550
  teaches:
    - anatomy 40
    - physiology 35
    - infection_control 35
    - nursing_assessment 40
    - wound_dressing 40
    - giving_injections 40

- id: dentistry
  title: dentistry
  kind: college
  months: 60
  fee: 750
  teaches: [anatomy 45, pharmacology 30, oral_examination 45, filling_teeth 40, local_anaesthesia 40]

- id: pharmacy
  title: pharmacy
  kind: college
  months: 36
  fee: 620
  teaches: [pharmacology 45, medicinal_chemistry 45, dispensing 40, drug_interactions 35]

- id: veterinary_medicine
  title: veterinary medicine
  kind: college
  months: 60
  fee: 720
  teaches:
    - anatomy 45
    - physiology 40
    - pharmacology 35
    - animal_handling 35
    - animal_medicine 45
    - animal_examination 40

- id: education
  title: education
  kind: college
  months: 36
  fee: 450
  teaches: [learning_theory 40, child_development 35, lesson_planning 40, class_teaching 35, marking 20]

- id: philosophy
  title: philosophy
  kind: college
  months: 60
  fee: 500
  teaches: [research_methods 50, academic_writing 45, statistics 30, public_speaking 30, lecturing 35]

- id: accountancy
  title: accountancy
  kind: college
  months: 36
  fee: 560
  teaches:
    - record_keeping 25
    - bookkeeping 45
    - spreadsheets 35
    - financial_reporting 40
    - taxation 35
    - auditing 35

- id: law
  title: law
  kind: college
  months: 36
  fee: 650
  teaches: [legal_research 45, contract_law 40, property_law 40, legal_drafting 25, public_speaking 25]

- id: computer_science
  title: computer science
  kind: college
  months: 36
  fee: 580
  teaches: [coding 45, algorithms 40, databases 35, debugging 25, networking 20]

- id: engineering
  title: engineering
  kind: college
  months: 36
  fee: 620
  teaches:
    - applied_mechanics 45
    - materials_science 40
    - technical_drawing 35
    - stress_analysis 35
    - project_planning 20

- id: business_studies
  title: business studies
  kind: college
  months: 36
  fee: 520
  teaches:
    - delegating 50
    - rota_planning 45
    - costing 40
    - budgeting 40
    - report_writing 40
    - project_planning 25
    - negotiating 25
