/** Records a compilation, and writes it as one HTML page. */
@NullMarked
package dev.fairway.cli.report;

import org.jspecify.annotations.NullMarked;
