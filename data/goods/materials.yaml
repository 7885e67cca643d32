# What only businesses buy. The outside world takes any surplus.

- { id: grain, exported: true }
- { id: flour, exported: true }
- { id: livestock, label: "milk, meat and wool", exported: true }
- { id: vegetables, label: garden crops, exported: true }
- { id: beer, exported: true }
- { id: logs, exported: true }
- { id: timber, exported: true }
- { id: woodwork, exported: true }
- { id: print, label: printed matter, exported: true }
- { id: cloth, exported: true }
- { id: metal, exported: true }
- { id: machines, exported: true }
- { id: stock, label: wholesale stock, exported: true }
- { id: haulage, exported: true }
