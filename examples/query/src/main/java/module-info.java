/** A query compiler over Java arrays. As a module of its own, it can reach only Fairway's public API. */
module dev.fairway.examples.query {
    requires static org.jspecify;
    requires dev.fairway.runtime;

    // Fairway implements an interface of this package that is not public.
    opens dev.fairway.examples.query to
            dev.fairway.runtime;
}
