# Shopping and appointments. What is spent on these goods is all that their sellers take from
# households. What is open only in working hours must come to mind more often, or it is never got to.
- { id: shop_for_groceries, doing: buying groceries, minutes: 35, hours: [8, 21], uses: [groceries], when: [age >= 16], if: [larder_low], appeal: 48,
    buys: { good: groceries, least: 3, share: 0.45, stocks: 7 } }
- { id: order_groceries, doing: ordering groceries, at: [home], minutes: 10, when: [age >= 18], if: [larder_bare], appeal: 60,
    buys: { good: groceries, least: 3, share: 0.3, stocks: 5 } }
- { id: buy_bread, doing: buying bread, minutes: 10, hours: [7, 19], uses: [bread], when: [age >= 12], comes_to_mind: rarely, appeal: 28, eases: { hunger: 5 },
    buys: { good: bread, least: 12, share: 0.6 } }
- { id: buy_meat, doing: buying meat, minutes: 15, hours: [8, 19], uses: [meat], when: [age >= 16], comes_to_mind: rarely, appeal: 28,
    buys: { good: meat, least: 25, share: 0.7 } }
- { id: buy_fruit, label: buy fruit and vegetables, doing: buying fruit and vegetables, minutes: 15, hours: [8, 19], uses: [produce], when: [age >= 14], comes_to_mind: rarely,
    appeal: 28, buys: { good: fresh_produce, least: 20, share: 0.7 } }
- { id: shop_for_clothes, doing: trying on clothes, minutes: 50, hours: [9, 20], uses: [clothes, mannequin], when: [age >= 14], comes_to_mind: seldom, appeal: 34,
    eases: { fun: 15 }, buys: { good: clothes, least: 70 }, leaves: { label: new clothes, by: 5 } }
- { id: buy_hardware, doing: buying odds and ends, minutes: 25, hours: [8, 19], uses: [tools], when: [age >= 16], comes_to_mind: seldom, appeal: 34,
    buys: { good: hardware, least: 45 } }
- { id: shop_for_the_house, doing: shopping for the house, minutes: 60, hours: [9, 20], when: [age >= 18], comes_to_mind: seldom, appeal: 36,
    buys: { good: furniture, least: 120 } }
- { id: shop_for_gadgets, doing: looking at gadgets, minutes: 40, hours: [9, 20], uses: [television], when: [age >= 16], comes_to_mind: seldom, appeal: 34,
    eases: { fun: 12 }, buys: { good: appliances, least: 140 } }
- { id: buy_books, doing: browsing for books, minutes: 40, hours: [9, 20], uses: [books], when: [age >= 12], comes_to_mind: seldom, appeal: 30,
    eases: { fun: 18 }, buys: { good: books, least: 24 } }
- { id: buy_flowers, doing: buying flowers, minutes: 12, hours: [8, 19], uses: [flowers], when: [age >= 16], comes_to_mind: seldom, appeal: 32,
    buys: { good: flowers, least: 20 } }
- { id: fetch_medicines, doing: fetching medicines, minutes: 15, hours: [8, 20], uses: [medicines], when: [age >= 16], comes_to_mind: rarely, appeal: 38,
    buys: { good: medicines, least: 35 } }
- { id: see_the_doctor, doing: seeing the doctor, minutes: 35, hours: [8, 19], uses: [couch], pose: sit, when: [age >= 12], comes_to_mind: rarely, appeal: 40,
    buys: { good: medical_care, least: 130 } }
- { id: see_the_dentist, doing: in the dentist's chair, minutes: 40, hours: [8, 19], uses: [dental_chair], pose: sit, when: [age >= 12], comes_to_mind: rarely, appeal: 42,
    eases: { fun: -10 }, buys: { good: dentistry, least: 110 }, leaves: { label: the dentist, by: -4 } }
- { id: get_a_haircut, doing: having a haircut, minutes: 40, hours: [9, 20], uses: [styling], pose: sit, when: [age >= 12], comes_to_mind: seldom, appeal: 32,
    eases: { hygiene: 15, company: 10 }, buys: { good: haircuts, least: 28 }, leaves: { label: a haircut, by: 4 } }
- { id: take_in_the_washing, label: go to the laundry, doing: waiting for the washing, minutes: 45, hours: [8, 21], uses: [washer], when: [age >= 16], comes_to_mind: rarely,
    appeal: 32, mess: -20, buys: { good: cleaning, least: 22 } }
- { id: have_the_car_seen_to, doing: having the car seen to, minutes: 40, hours: [8, 19], uses: [ramp], when: [age >= 18], comes_to_mind: rarely, appeal: 44,
    buys: { good: motoring, least: 150 } }
