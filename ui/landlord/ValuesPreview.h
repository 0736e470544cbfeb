#pragma once

#include "ValuesFile.h"

#include <QWidget>

class QFormLayout;

namespace tenure::ui {

class CodeEditor;

/// What a tenant gets, in words and as objects.
class ValuesPreview : public QWidget
{
    Q_OBJECT

public:
    explicit ValuesPreview(const ValuesFile &file);

    /// Without a name, it shows what the file's tenants share. The file must parse.
    void display(const QString &name);

private:
    using Facts = QList<std::pair<QString, QString>>;

    Facts factsOf(const landlord::Tenant &tenant) const;

    const ValuesFile &m_file;
    QFormLayout *m_summary;
    Facts m_facts;
    CodeEditor *m_objects;
};

} // namespace tenure::ui
