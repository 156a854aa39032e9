static struct { const char *name; long uses; } three __attribute__((used, section("plugins"))) = {"three"};
