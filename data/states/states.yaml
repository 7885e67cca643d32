# States that events start, end and test. Each is a fact by the same name.
#   lasting         kept by someone who leaves town
#   of_couple       ends with the courtship or marriage
#   housebound      stays at home all day
#   not_working     outside the labour force
#   until_hired     ends on taking a job
#   monthly_income  dollars paid from outside the town
#   draws_pension   adds the pension that the person's wages have earned

- { id: pregnant, label: expecting a baby }
- { id: new_parent, label: caring for a newborn }
- { id: engaged, label: engaged, of_couple: true }
- { id: strained, label: unhappy in love, of_couple: true }
- { id: pining, label: pining }
- { id: heartbroken, label: heartbroken }
- { id: grieving, label: grieving }
- { id: unsettled, label: settling in }
- { id: wanted, label: wanted by the police }
- { id: content, label: content with life }

- { id: ill, label: ill, housebound: true }
- { id: gravely_ill, label: gravely ill, housebound: true }
- { id: frail, label: in poor health, lasting: true }
- { id: injured, label: injured, housebound: true }
- { id: fit, label: keeping fit }

- { id: on_benefit, label: on benefit, until_hired: true, monthly_income: 1000 }
- { id: retired, label: retired, lasting: true, not_working: true, monthly_income: 1450, draws_pension: true }
