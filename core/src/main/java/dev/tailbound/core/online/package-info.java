/**
 * Online learners, and the conversions that make stochastic convex optimisers of them (Cutkosky,
 * "Anytime Online-to-Batch, Optimism and Acceleration", 2019). The geometry is Euclidean. See
 * docs/anytime.md for the bounds and their proofs.
 */
package dev.tailbound.core.online;
