#pragma once

#include "ui/document/document.h"
#include "ui/panels/option_field.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace gridstep {

/// The example, the method and the options, above the grid.
class OptionBar : public QWidget
{
    Q_OBJECT

public:
    explicit OptionBar(Document &document);

signals:
    void exampleChosen(const gridstep::Example &example);
    /// The user has finished with a field, and the keys should drive the run again.
    void done();

private:
    void addField(const Option &option, QFormLayout *form);
    /// A button that opens a form below it.
    QFormLayout *addPopup(const QString &label);
    void addMaker();
    void showScene();

    Document &m_document;
    QComboBox *m_examples;

    std::vector<OptionField> m_fields;
};

/// A list of the lesson's methods that shows and sets the one in a lane. The last lane can be left
/// empty.
QComboBox *newMethodChooser(Document &document, int lane, const QString &name);

} // namespace gridstep
