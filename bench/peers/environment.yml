name: tailbound-peers
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu=2.10
  - jax=0.10
  - optax=0.2
