# What school teaches everyone, and what every other skill is built on.

- { id: reading }
- { id: writing }
- { id: arithmetic }
- { id: speaking }
- { id: listening }
- { id: science }
- { id: history }
- { id: geography }
- { id: drawing }
- { id: music }
- { id: fitness }
- { id: dexterity }
- { id: computing }
- { id: reasoning }
- { id: cooperation }
