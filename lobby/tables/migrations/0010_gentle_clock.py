from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0009_notices"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="extended",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="warned",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="ends_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="onlookers",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="out_of_time",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="time_taken",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="timed_to",
            field=models.DateTimeField(null=True),
        ),
    ]
