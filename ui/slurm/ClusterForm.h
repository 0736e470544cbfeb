#pragma once

#include "slurm/Schema.h"

#include <QWidget>

class QVBoxLayout;

namespace tenure::ui {

/// A form for a SlurmCluster, built from the schema that the server publishes.
class ClusterForm : public QWidget
{
    Q_OBJECT

public:
    ClusterForm();

    void setSchema(const Result<slurm::Schema> &schema);
    /// Fields that differ from `live` are marked.
    void display(const QJsonObject &manifest, const QJsonObject &live);
    void focusField(const QString &path);

signals:
    /// Undefined removes the field.
    void fieldChanged(const QString &path, const QJsonValue &value);

private:
    struct Row {
        slurm::Schema::Field field;
        class Label *label = nullptr;
        QWidget *editor = nullptr;
    };

    QWidget *makeEditor(const slurm::Schema::Field &field);

    QVBoxLayout *m_sections;
    QList<Row> m_rows;
    QJsonObject m_manifest;
    QJsonObject m_live;
};

} // namespace tenure::ui
