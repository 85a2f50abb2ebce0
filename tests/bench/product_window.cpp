#include "tests/bench/first_frame.h"
#include "ui/window/application.h"
#include "ui/window/files.h"

/// Opens the product's window as the program does. Given a limit, it goes to the end of that run.
int main(int argc, char **argv)
{
    using namespace gridstep;
    const Application application(argc, argv);
    MainWindow window;
    if (argc > 1) {
        window.resize(1920, 1080);
        window.files().openScene(
            SceneFile::of({.lesson = "minefield", .options = {{"limit", argv[1]}}}, Player::End));
    }
    window.show(); // Its size decides which board is used.
    const ExitOnFrame exit(window.page().board().viewport(), [&] {
        const auto &outcome = window.page().player().timeline().lane(0).outcome();
        return argc == 1 || (outcome && !outcome->wasCutShort);
    });
    return QApplication::exec();
}
