include: [hunt.yaml]
pacing: turns
