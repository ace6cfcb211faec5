package dev.tailbound.proofs.internal.claim;

/** A false variant of a claim, or the claim about a broken algorithm. The check must refute it. */
public record Mutant<I>(String name, Examination<I> examination) {}
