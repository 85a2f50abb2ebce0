#include "tests/bench/measure.h"
#include "ui/window/application.h"

int main(int argc, char **argv)
{
    using namespace gridstep::bench;
    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    const gridstep::Application application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);

    note(QString("work").leftJustified(58) + QString("ours / peer").leftJustified(24)
         + "ratio (target)");
    for (const auto &[name, part] : {std::pair("fills", &benchFills),
                                     {"processes", benchProcesses},
                                     {"scaling", benchScaling},
                                     {"mazes", benchMazes},
                                     {"recursion", benchRecursion},
                                     {"programs", benchPrograms},
                                     {"compiled", benchCompiledPrograms},
                                     {"program-seek", benchProgramSeek},
                                     {"click", benchClick},
                                     {"frames", benchFrames},
                                     {"holds", benchHolds}}) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            part();
        }
    }
    note(QString("Targets missed: %1").arg(misses()));
    return 0;
}
