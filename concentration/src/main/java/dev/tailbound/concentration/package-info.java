/**
 * Tail bounds for martingales and clipped sums, exact tails to compare them with, a robust mean,
 * and estimators of the tail index. Lemmas are numbered as in Cutkosky and Mehta (2021), and stated
 * with the corrections of {@code docs/errata.md}.
 */
package dev.tailbound.concentration;
