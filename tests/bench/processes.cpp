#include "tests/bench/measure.h"

namespace gridstep::bench {

void benchProcesses()
{
    reportWithin(
        "start to first frame / an empty QMainWindow",
        race([] { outputOf("product_window", {}); }, [] { outputOf("empty_window", {}); }, 21));
    reportAmount("peak memory of the window, limit 23", peakMegabytesOf("product_window", {"23"}),
                 150, "MB");
    reportAmount("peak memory of the window, limit 27", peakMegabytesOf("product_window", {"27"}),
                 450, "MB");
}

} // namespace gridstep::bench
