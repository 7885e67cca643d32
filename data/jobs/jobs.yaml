# Lines of work. `wage` is dollars a month, and `requires` is a state that the holder must be in.
# A job's shifts are dealt out to its positions in turn. Each is five days running, from Monday unless
# `first_day` says otherwise; hours are on the 24-hour clock, with 7.5 for half past seven.

- id: shop_assistant
  title: shop assistant
  wage: 2300
  shifts: [{ from: 8, to: 16 }, { from: 12, to: 20, first_day: wednesday }, { from: 7.5, to: 15.5, first_day: saturday }]
- { id: shopkeeper, title: shopkeeper, wage: 3600, shifts: [{ from: 8, to: 17 }] }
- { id: baker, title: baker, wage: 2800, shifts: [{ from: 5, to: 13 }, { from: 7.5, to: 15, first_day: wednesday }] }
- { id: cook, title: cook, wage: 2800, shifts: [{ from: 7.5, to: 15 }, { from: 14, to: 22, first_day: wednesday }] }
- { id: server, title: server, wage: 2100, shifts: [{ from: 8, to: 15, first_day: saturday }, { from: 15, to: 22.5, first_day: tuesday }] }
- { id: innkeeper, title: innkeeper, wage: 3700, shifts: [{ from: 13, to: 22, first_day: wednesday }] }
- { id: hairdresser, title: hairdresser, wage: 2600, shifts: [{ from: 9, to: 17, first_day: tuesday }] }
- { id: cleaner, title: cleaner, wage: 2000, shifts: [{ from: 6, to: 13 }, { from: 14, to: 21 }] }
- { id: clerk, title: clerk, wage: 3100, shifts: [{ from: 8, to: 16.5 }, { from: 9, to: 17.5 }] }
- { id: accountant, title: accountant, wage: 5800, requires: degree, shifts: [{ from: 8.5, to: 17 }] }
- { id: librarian, title: librarian, wage: 3200, shifts: [{ from: 9, to: 17 }, { from: 10, to: 18, first_day: tuesday }] }
- { id: teacher, title: teacher, wage: 4500, requires: degree, shifts: [{ from: 7.75, to: 16 }] }
- { id: classroom_assistant, title: classroom assistant, wage: 2400, shifts: [{ from: 7.5, to: 15.5 }, { from: 9.5, to: 18 }] }
- { id: doctor, title: doctor, wage: 11000, requires: degree, shifts: [{ from: 8, to: 17 }, { from: 10, to: 19, first_day: wednesday }] }
- { id: nurse, title: nurse, wage: 4300, requires: degree, shifts: [{ from: 7.5, to: 15.5 }, { from: 14, to: 22, first_day: thursday }] }
- { id: carer, title: care worker, wage: 2500, shifts: [{ from: 7.5, to: 15.5, first_day: saturday }, { from: 13, to: 21, first_day: tuesday }] }
- { id: joiner, title: joiner, wage: 3500, shifts: [{ from: 7.5, to: 16 }] }
- { id: machinist, title: machinist, wage: 3400, shifts: [{ from: 7.5, to: 15.5 }, { from: 8, to: 16 }, { from: 13, to: 21 }] }
- { id: engineer, title: engineer, wage: 7000, requires: degree, shifts: [{ from: 8, to: 17 }] }
- { id: packer, title: packer, wage: 2500, shifts: [{ from: 7.5, to: 15.5 }, { from: 11, to: 19 }] }
- { id: manager, title: manager, wage: 5200, shifts: [{ from: 8, to: 17.5 }] }
- { id: farmhand, title: farmhand, wage: 2300, shifts: [{ from: 6, to: 14.5 }, { from: 7.5, to: 16, first_day: wednesday }] }
- { id: farmer, title: farmer, wage: 3900, shifts: [{ from: 6, to: 16 }] }
