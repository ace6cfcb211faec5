/**
 * Theorems 2, 3, 5 and 6 and Corollaries 4 and 7 of Cutkosky and Mehta (2021), as numbers. A {@link
 * Planner} turns {@link Assumptions} into a {@link Plan}, which has a {@link Guarantee}.
 */
package dev.tailbound.concentration.guarantee;
