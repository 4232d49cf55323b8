from hypothesis import settings

# Seeded and quick. `--hypothesis-profile deep` searches for much longer, with fresh seeds.
settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=150)
settings.register_profile("deep", database=None, deadline=None, max_examples=20_000)
settings.load_profile("quick")
