/** The command. It is open, because picocli sets the fields that hold options. */
open module dev.tailbound.cli {
  requires dev.tailbound.catalogue;
  requires dev.tailbound.models;
  requires com.fasterxml.jackson.databind;
  requires de.siegmar.fastcsv;
  requires info.picocli;
  requires static dev.tailbound.qualifiers;
  requires static org.checkerframework.checker.qual;

  exports dev.tailbound.cli;
  exports dev.tailbound.cli.internal.shared to
      dev.tailbound.spark,
      dev.tailbound.burnin;
  exports dev.tailbound.cli.internal.shared.report to
      dev.tailbound.spark,
      dev.tailbound.burnin;
  exports dev.tailbound.cli.internal.shared.validate to
      dev.tailbound.spark,
      dev.tailbound.burnin;

  uses dev.tailbound.proofs.ClaimProvider;
}
