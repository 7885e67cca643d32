# States that events start, end and test. Each is a fact by the same name.
#   lasting         kept by someone who leaves town
#   of_couple       ends with the courtship or marriage
#   housebound      stays at home all day
#   not_working     outside the labour force
#   until_hired     ends on taking a job
#   restless        looks at jobs that are no better than their own
#   criminal_record shuts them out of vetted jobs
#   in_disgrace     shuts them out of the business where it began
#   lawless         may be behind an incident
#   shared          is one side of something between two people, and ends when either dies or leaves
#   unseen          is left off their page
#   monthly_income  dollars paid from outside the town
#   monthly_cost    dollars that their household pays for it
#   vehicle         gives them a `car` or a `scooter` to drive
#   schooling       points that it would add to a pupil's marks over all their school days
#   borrows_to_study has the bank lend a student their fees and keep
#   bad_credit      makes the bank refuse them a mortgage
#   fears_crime     puts buyers off their neighbourhood
#   draws_pension   adds the pension that the person's wages have earned

- { id: pregnant, label: expecting a baby }
- { id: lying_in, label: lying in, housebound: true }
- { id: new_parent, label: up at night with a newborn }
- { id: engaged, label: engaged, of_couple: true }
- { id: strained, label: unhappy in love, of_couple: true }
- { id: trying, label: trying for a baby, of_couple: true }
- { id: affair, label: having an affair, shared: true }
- { id: father_to_be, label: about to be a father }
- { id: pining, label: pining }
- { id: heartbroken, label: heartbroken }
- { id: just_divorced, label: newly divorced, unseen: true }
- { id: grieving, label: grieving }
- { id: resentful, label: out of sorts }
- { id: unsettled, label: new to the neighbourhood }
- { id: crooked, label: ready to break the law, lawless: true, until_hired: true, unseen: true }
- { id: wanted, label: wanted by the police }
- { id: convicted, label: known to the police, lasting: true, criminal_record: true }
- { id: slandered, label: talked about }
- { id: frightened, label: afraid of burglars, fears_crime: true }
- { id: in_debt, label: in debt }
- { id: weary, label: weary of the job, until_hired: true, restless: true }
- { id: on_warning, label: on a warning at work, until_hired: true }
- { id: sacked, label: under a cloud, until_hired: true, in_disgrace: true, unseen: true }
- { id: unwelcome, label: not wanted back by an employer, in_disgrace: true, unseen: true }
- { id: walked_out, label: done with an employer, until_hired: true, in_disgrace: true, unseen: true }
- { id: content, label: content with life }

- { id: ill, label: ill, housebound: true }
- { id: gravely_ill, label: gravely ill, housebound: true }
- { id: frail, label: in poor health, lasting: true }
- { id: injured, label: injured, housebound: true }
- { id: fit, label: in training }
- { id: smoker, label: a smoker, lasting: true }
- { id: influenza, label: down with influenza, unseen: true }
- { id: pneumonia, label: down with pneumonia }
- { id: broken_hip, label: laid up with a broken hip, housebound: true }
- { id: heart_disease, label: ill with heart disease, lasting: true }
- { id: stroke, label: laid low by a stroke }
- { id: cancer, label: ill with cancer }
- { id: terminal, label: past curing, not_working: true, monthly_income: 900 }
- { id: lung_disease, label: ill with lung disease, lasting: true }
- { id: dementia, label: ill with dementia, lasting: true }
- { id: late_dementia, label: far gone in dementia, lasting: true, unseen: true }
- { id: dependent, label: in need of care, lasting: true, not_working: true, monthly_income: 900 }
- { id: cared_for, label: looked after by family, shared: true }
- { id: caring, label: a carer, shared: true }

- { id: on_benefit, label: on benefit, until_hired: true, monthly_income: 1000 }
- { id: retired, label: retired, lasting: true, not_working: true, monthly_income: 1100, draws_pension: true }
- { id: keeping_house, label: keeping house, not_working: true, until_hired: true }
- { id: unfit_for_work, label: unfit for work, not_working: true, monthly_income: 1250 }

- { id: has_a_car, label: the owner of a car, unseen: true, vehicle: car, monthly_cost: 150 }
- { id: has_a_scooter, label: the owner of a scooter, unseen: true, vehicle: scooter, monthly_cost: 40 }
- { id: on_a_student_loan, label: on a student loan, borrows_to_study: true }
- { id: bad_credit, label: a bad risk to the bank, bad_credit: true }
- { id: rich, label: rich, unseen: true }
- { id: tutored, label: taught by a tutor, monthly_cost: 320, schooling: 9 }
- { id: read_with, label: helped with homework, schooling: 4 }
