#pragma once

#include "ui/document/document.h"
#include "ui/widgets/card_panel.h"

class QLabel;

namespace gridstep {

class CodeEditor;

/// A program that a scene was stored with, and that none of its methods runs. It stays in sight for
/// as long as the scene holds it.
class StoredProgram : public CardPanel
{
    Q_OBJECT

public:
    StoredProgram(const Appearance &appearance, Document &document);

    static bool isIn(const Scene &scene) { return scene.code && !scene.runsCode(); }

private:
    void paint(QPainter &painter) override { paintCard(painter); }
    void showScene();

    Document &m_document;
    QLabel *m_about;
    CodeEditor *m_text;
};

} // namespace gridstep
