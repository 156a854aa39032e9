/** The one owner of control: the rules that simplify the control graph, and the tools that they share. */
@NullMarked
package dev.fairway.opt.control;

import org.jspecify.annotations.NullMarked;
