#pragma once

#include "site/Draft.h"

#include <QWidget>

namespace tenure::ui {

class Banner;
class CodeEditor;

/// A SlurmCluster of the draft as YAML. Text that does not parse is kept, outside the draft, until it does.
class ClusterYaml : public QWidget
{
    Q_OBJECT

public:
    explicit ClusterYaml(site::Draft &draft);

    void display(const QString &cluster);
    CodeEditor *editor() const { return m_editor; }
    /// The clusters whose text is not in the draft.
    QStringList unfinished() const;

private:
    struct Typed {
        QString text;
        QJsonValue meant; ///< What it last stood for.
        QString fault;
    };

    void takeText();

    site::Draft &m_draft;
    QString m_cluster;
    QHash<QString, Typed> m_typed;
    CodeEditor *m_editor;
    Banner *m_banner;
};

} // namespace tenure::ui
