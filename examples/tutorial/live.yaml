# live.yaml
include: graveyard.yaml
name: Graveyard, live
pacing: realtime
roundLength: 3s
waitForPlayers: {timeout: 1h}
kinds:
  paladin: {brain: guard}
  witch: {brain: guard}
  ghoul: {speed: 1.5, health: 45}
