/**
 * Trials side by side, one in each vector lane. Only {@link
 * dev.tailbound.proofs.internal.lanes.NormLayout} may be loaded without the Vector API.
 *
 * <p>No operation mixes lanes, and each is rounded as IEEE 754 says, so a trial's bits depend on
 * neither its neighbours, the vector width nor the JIT compiler. Nothing guards against overflow: a
 * lane that leaves the range where its arithmetic is accurate becomes NaN.
 */
package dev.tailbound.proofs.internal.lanes;
