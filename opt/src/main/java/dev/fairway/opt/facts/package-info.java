/** What can be said of a value at one place, given the branches that led there. Nothing here changes a graph. */
@NullMarked
package dev.fairway.opt.facts;

import org.jspecify.annotations.NullMarked;
