#pragma once

#include "hnc/Config.h"
#include "ui/widgets/ListModel.h"

namespace tenure::ui {

struct TypeRow {
    bool operator==(const TypeRow &) const = default;

    QString key;
    hnc::SyncedType live; ///< Without a mode if only the draft lists the type.
    QString drafted;      ///< The mode as it will be.
};

/// The types in HNC's configuration.
class TypeModel : public ListModel<TypeRow>
{
    Q_OBJECT

public:
    enum Column { Name, Mode, Sources, Copies };

    explicit TypeModel(QObject *parent);

protected:
    QVariant cell(const TypeRow &row, int column, int role) const override;
};

struct SourceRow {
    bool operator==(const SourceRow &) const = default;

    QString key; ///< As hnc::Object::key().
    QStringList receivers;
    QStringList clashes;
};

/// The source objects of one type, with the namespaces that they are copied to.
class SourceModel : public ListModel<SourceRow>
{
    Q_OBJECT

public:
    explicit SourceModel(QObject *parent);

protected:
    QVariant cell(const SourceRow &row, int column, int role) const override;
};

} // namespace tenure::ui
