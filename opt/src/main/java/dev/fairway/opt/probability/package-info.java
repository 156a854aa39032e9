/** Where branches get their probabilities: from the front end's hints, or else from static estimates. */
@NullMarked
package dev.fairway.opt.probability;

import org.jspecify.annotations.NullMarked;
