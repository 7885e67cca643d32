# How the council answers incidents while you are not mayor. Once it has deliberated, it orders each hour the
# first remedy that is possible and whose tests pass.

- id: balanced
  label: Balanced
  summary: Patches most things, and upgrades where the district is worn or a fault keeps coming back, if money allows.
  waits_hours: 8
  orders:
    - { remedy: inquiry, if: [pressure >= 40, stability >= 50] }
    - { remedy: upgrade, if: [times_the_price >= 6, reached < 300, infrastructure < 50] }
    - { remedy: upgrade, if: [times_the_price >= 4, reached < 300, relapses >= 1] }
    - { remedy: payout, if: [times_the_price >= 40, local_trust < 35] }
    - { remedy: patch }
    - { remedy: reroute }

- id: thrifty
  label: Thrifty
  summary: Always the cheapest repair. Faults come back, and the town wears out.
  waits_hours: 16
  orders: [{ remedy: reroute, if: [relapses < 1] }, { remedy: patch }, { remedy: reroute }]

- id: thorough
  label: Thorough
  summary: Upgrades whatever it can pay for, and compensates those who had to wait.
  waits_hours: 4
  orders:
    - { remedy: upgrade, if: [times_the_price >= 2] }
    - { remedy: patch }
    - { remedy: payout, if: [times_the_price >= 10] }
    - { remedy: inquiry, if: [pressure >= 30, stability >= 50] }

- id: hands_off
  label: Leave it to me
  summary: The council orders nothing. Every incident waits for you.
  waits_hours: 0
  orders: []
