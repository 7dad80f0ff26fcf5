from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_checkable_shuffles")]

    operations = [
        migrations.AddField(
            model_name="seat", name="computer_number", field=models.PositiveSmallIntegerField(null=True)
        ),
    ]
