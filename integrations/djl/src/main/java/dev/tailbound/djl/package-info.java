/** Trains a network of the Deep Java Library with any Tailbound method. See docs/djl.md. */
package dev.tailbound.djl;
