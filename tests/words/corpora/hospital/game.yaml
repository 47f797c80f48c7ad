# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: Night Shift at St Odile's
players: 2-4
roles:
  doctor: {name: Doctor, plural: Doctors, also: [Physician, Physicians]}
  patient: {name: Patient, plural: Patients, count: 5}
  hospital: {name: Hospital, count: 1}
resources:
  stamina: {name: Stamina, of: doctor, start: 6, min: 0, also: [Energy]}
  stress: {name: Stress, of: doctor, start: 0, min: 0}
  diagnosis: {name: Diagnosis, plural: Diagnoses, of: doctor, start: 0, min: 0}
  reputation: {name: Reputation, of: doctor, start: 2, min: 0, formerly: [Standing]}
  vitality: {name: Vitality, of: patient, start: 5, min: 0}
  pain: {name: Pain, of: patient, start: 2, min: 0}
  blood: {name: Blood Bag, plural: Blood Bags, of: hospital, start: 4, min: 0}
  funding: {name: Funding, of: hospital, start: 8, min: 0, also: [Budget]}
  lawsuit: {name: Lawsuit, plural: Lawsuits, of: hospital, start: 0, min: 0}
conditions:
  exhausted: {name: Exhausted, of: doctor, text: The corridor swims.}
  oncall: {name: On Call, of: doctor, text: The pager never sleeps.}
  stable: {name: Stable, of: patient, text: A steady beep.}
  fever: {name: Fever, of: patient, text: Hot to the touch.}
  sedated: {name: Sedated, of: patient, text: Far away and comfortable.}
  lockdown: {name: Lockdown, of: hospital, text: The doors are sealed.}
verbs:
  discharge:
    takes: [target]
    says: ["discharge {target}"]
  examine:
    takes: [target]
    says: ["examine {target}"]
  order_tests:
    takes: [amount]
    says: ["order {amount} tests"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards"]
decks:
  cards: {file: cards.csv, by: doctor}
