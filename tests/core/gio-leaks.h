/* For one file of each test program to include. Those that draw maps have a longer list. */
#pragma once

/* GIO's copy of xdgmime leaks when it looks at the MIME database afresh. Only it calls malloc
 * straight from that library, and a quick stack trace goes no further than that. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
const char *__lsan_default_suppressions(void);
__attribute__((weak)) const char *__lsan_default_suppressions(void)
{
    return "leak:libgio-2.0.so\n";
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
