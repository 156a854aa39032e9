_Alignas(256) char buffer[640];
void fill(void) { __builtin_memset(buffer, 'x', sizeof buffer); }
