questid: 1
name: Lights Out
giver: 1
offer: My tallow has crowned itself. Melt it down for me. The foreman has the key to the gate.
steps:
  - id: start
    description: Kill the Tallow King, beyond the gate.
    kill: {mobid: 4}
  - id: stamp
    description: Bring the chandler her maker's stamp.
    bring: {itemid: 13}
    reply: My bee! Now shut the damper under the vat, or he will be back by morning.
  - id: damper
    description: Climb down to the firebox, under the vat.
    visit: 12
  - id: end
    description: The works are quiet.
    reminder: Not a hum since. I almost miss it.
rewards:
  experience: 400
  gold: 50
  itemid: 15
