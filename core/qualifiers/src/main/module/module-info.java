/** Type qualifiers that tell points from gradients. */
module dev.tailbound.qualifiers {
  requires static org.checkerframework.checker.qual;

  exports dev.tailbound.qual;
}
