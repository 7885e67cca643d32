# Jobs at a desk, from the front counter to the boardroom.

- id: clerk
  wears: suit
  shifts: [{ from: 8, to: 16.5 }, { from: 9, to: 17.5 }]
  grant: [typing 20, filing 20, record_keeping 20]
  ranks:
    - id: junior_clerk
      wage: 2400
      needs: [writing 40, typing 20, filing 20, record_keeping 20]
      uses: [spreadsheets, bookkeeping, letter_writing]
    - id: clerk
      wage: 2950
      needs: [typing 50, record_keeping 45, spreadsheets 35, bookkeeping 35]
      uses: [invoicing, payroll, letter_writing]
    - id: senior_clerk
      wage: 3550
      needs: [bookkeeping 70, invoicing 55, payroll 55, letter_writing 70]
      uses: [credit_control, report_writing, coaching_juniors, spreadsheets]
    - id: chief_clerk
      wage: 4300
      needs: [payroll 80, credit_control 60, report_writing 60, coaching_juniors 65]
      uses: [supervising, costing, budgeting]

- id: receptionist
  wears: suit
  shifts:
    - { from: 8, to: 16 }
    - { from: 14, to: 22, first_day: wednesday }
    - { from: 22, to: 7, first_day: saturday }
  grant: [customer_care 20, telephone_manner 20, typing 15]
  ranks:
    - id: desk_assistant
      wage: 2150
      needs: [speaking 40, customer_care 20, telephone_manner 20]
      uses: [taking_bookings, greeting_visitors, typing, filing]
    - id: receptionist
      wage: 2550
      needs: [telephone_manner 50, customer_care 45, taking_bookings 35, greeting_visitors 35]
      uses: [switchboard_work, diary_management, handling_complaints, letter_writing, typing]
    - id: head_receptionist
      wage: 3150
      needs: [taking_bookings 70, switchboard_work 50, diary_management 50, handling_complaints 55]
      uses: [event_planning, rota_planning, coaching_juniors]

- id: accountant
  wears: suit
  shifts: [{ from: 8.5, to: 17 }]
  grant: [record_keeping 30, typing 20, report_writing 15]
  ranks:
    - id: trainee_accountant
      wage: 3900
      needs: [financial_reporting 35, taxation 30, auditing 30, bookkeeping 40]
      uses: [spreadsheets, payroll, report_writing]
    - id: accountant
      wage: 5100
      needs: [financial_reporting 60, taxation 50, auditing 50, payroll 40]
      uses: [management_accounting, cash_flow_forecasting, costing, spreadsheets]
    - id: senior_accountant
      wage: 6600
      needs: [taxation 80, auditing 75, management_accounting 55, cash_flow_forecasting 50]
      uses: [business_valuation, budgeting, coaching_juniors]
    - id: finance_director
      wage: 8800
      needs: [management_accounting 85, business_valuation 60, budgeting 60, coaching_juniors 65]
      uses: [negotiating, chairing_meetings, supervising]

- id: solicitor
  wears: suit
  vetted: true
  shifts: [{ from: 9, to: 17.5 }, { from: 8.5, to: 18 }]
  grant: [typing 20, letter_writing 20, customer_care 20]
  ranks:
    - id: trainee_solicitor
      wage: 4300
      needs: [legal_research 40, contract_law 35, property_law 35, letter_writing 20]
      uses: [legal_drafting, conveyancing, customer_care]
    - id: solicitor
      wage: 5750
      needs: [legal_research 60, contract_law 55, legal_drafting 50, conveyancing 40]
      uses: [wills_and_probate, family_law, litigation, negotiating]
    - id: senior_solicitor
      wage: 7700
      needs: [legal_drafting 75, wills_and_probate 50, litigation 50, negotiating 55]
      uses: [advocacy, family_law, public_speaking, coaching_juniors]
    - id: law_partner
      wage: 10300
      needs: [litigation 75, advocacy 55, family_law 70, coaching_juniors 60]
      uses: [supervising, chairing_meetings, costing]

- id: programmer
  wears: suit
  shifts: [{ from: 9, to: 17.5 }, { from: 10, to: 18.5 }]
  grant: [typing 25, report_writing 15]
  ranks:
    - id: junior_programmer
      wage: 4200
      needs: [coding 40, algorithms 35, databases 30, computing 50]
      uses: [debugging, software_testing, networking]
    - id: programmer
      wage: 5450
      needs: [coding 60, databases 50, debugging 50, software_testing 40]
      uses: [code_review, algorithms, networking, computer_security]
    - id: senior_programmer
      wage: 7000
      needs: [coding 80, algorithms 75, code_review 55, computer_security 60]
      uses: [software_architecture, project_planning, coaching_juniors]
    - id: software_architect
      wage: 8800
      needs: [code_review 85, software_architecture 60, project_planning 65]
      uses: [supervising, report_writing, computer_security]

- id: manager
  wears: suit
  shifts: [{ from: 8, to: 17.5 }, { from: 9, to: 18, first_day: tuesday }]
  grant: [delegating 20, rota_planning 20, costing 20]
  ranks:
    - id: trainee_manager
      wage: 3200
      needs: [speaking 45, reasoning 40, delegating 20, rota_planning 20, costing 20]
      uses: [budgeting, report_writing, chairing_meetings]
    - id: manager
      wage: 4250
      needs: [delegating 50, rota_planning 45, budgeting 35, report_writing 35]
      uses: [interviewing, staff_appraisal, project_planning, negotiating, chairing_meetings]
    - id: senior_manager
      wage: 5600
      needs: [budgeting 70, staff_appraisal 55, project_planning 55, negotiating 60]
      uses: [employment_law, business_strategy, public_speaking, chairing_meetings]
    - id: managing_director
      wage: 7400
      needs: [negotiating 80, chairing_meetings 80, employment_law 55, business_strategy 60]
      uses: [public_speaking, advertising, pricing]
