package dev.tailbound.bench;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;

/** Who does a piece of work. */
enum Contender {
  TAILBOUND("Tailbound"),
  SPARSE("Sparse step"),
  PYTORCH("PyTorch"),
  OPTAX("optax"),
  JAX("Plain JAX"),
  TORCH_MUON("`torch.optim.Muon`"),
  PLAIN("Java loops"),
  REAL_VECTOR("`RealVector`"),
  SCALAR_KERNEL("Scalar kernel"),
  FLOOR("Floor"),
  FIRST_PASS("‖g‖ alone"),
  TWO_PASSES("‖g‖, m and ‖m‖");

  final String title;

  Contender(String title) {
    this.title = title;
  }

  boolean isPython() {
    return this == PYTORCH || this == OPTAX || this == JAX || this == TORCH_MUON;
  }

  /** Whether it takes the whole step, and so must give Tailbound's result. */
  boolean isComplete() {
    return this != FLOOR && this != FIRST_PASS && this != TWO_PASSES;
  }

  Stepper start(Work work) {
    Kernel kernel =
        (this == SCALAR_KERNEL ? Kernel.scalar() : Kernel.auto()).withThreads(work.threads());
    return work.isFloat() ? start(Space.floats(kernel), work) : start(Space.doubles(kernel), work);
  }

  private <V> Stepper start(Space<V> space, Work work) {
    return switch (this) {
      case TAILBOUND, SCALAR_KERNEL -> new DenseSteps<V>(space, work, Work.ETA);
      case TWO_PASSES -> new DenseSteps<V>(space, work, 0);
      case FIRST_PASS -> new DenseSteps.NormAlone<V>(space, work);
      case SPARSE -> new SparseSteps<V>(space, work);
      case PLAIN -> new PlainLoops(work);
      case FLOOR -> new PlainLoops.Floor(work);
      case REAL_VECTOR -> new RealVectorSteps(work);
      case PYTORCH, OPTAX, JAX, TORCH_MUON ->
          throw new IllegalArgumentException(title + " runs in Python");
    };
  }
}
