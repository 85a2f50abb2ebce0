#include "first_frame.h"

#include <QMainWindow>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1600, 900);
    const ExitOnFrame exit(&window, [] { return true; });
    window.show();
    return QApplication::exec();
}
