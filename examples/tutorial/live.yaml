# live.yaml
include: graveyard.yaml
name: Graveyard, live
pacing: realtime
roundLength: 3s
kinds:
  paladin: {brain: guard}
  witch: {brain: guard}
