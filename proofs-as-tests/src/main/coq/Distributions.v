(* Every distribution is a law in the sense of Laws.v, and then the words of Probability.v have their usual meaning. *)
From Coq Require Import FunctionalExtensionality.
From Coquelicot Require Import Hierarchy Series.
From Tailbound Require Export Probability Sequences.

(** Any integral gives a law. Measure.v builds one from any probability measure. *)

(* [integrates m f s]: f is integrable, with integral s. *)
Record integral (Z : Type) := {
  integrates : (Z -> R) -> R -> Prop;
  integrates_const c : integrates (fun _ => c) c;
  integrates_plus f g s t : integrates f s -> integrates g t -> integrates (fun z => f z + g z) (s + t);
  integrates_scale a f s : integrates f s -> integrates (fun z => a * f z) (a * s);
  integrates_nonneg f s : integrates f s -> (forall z, 0 <= f z) -> 0 <= s }.
Arguments integrates {Z}.

Lemma integrates_le {Z} (m : integral Z) f g s t : integrates m f s -> integrates m g t -> (forall z, f z <= g z) -> s <= t.
Proof.
  intros Hf Hg H. apply (integrates_scale _ _ (-1)), (integrates_plus _ _ _ _ _ _ Hg), integrates_nonneg in Hf; [lra|].
  intros z. specialize (H z). lra.
Qed.

(* The outer integral: f lies under an integrable function whose integral is at most c. *)
Definition outer {Z} (m : integral Z) : law Z.
Proof.
  refine {| below f c := exists g s, (forall z, f z <= g z) /\ integrates m g s /\ s <= c |}.
  - intros c. exists (fun _ => c), c. auto using integrates_const with real.
  - intros f g c d (k & s & Le & Int & Hs) H Hc. exists k, s. repeat split; [|easy|lra]. intros. eapply Rle_trans; auto.
  - intros f g c d (f' & s & Hf & If & Hs) (g' & t & Hg & Ig & Ht). exists (fun z => f' z + g' z), (s + t).
    repeat split; [intros; apply Rplus_le_compat; auto|now apply integrates_plus|lra].
  - intros a f c Ha (g & s & Le & Int & Hs). exists (fun z => a * g z), (a * s).
    repeat split; [intros; apply Rmult_le_compat_l; auto|now apply integrates_scale|nra].
  - intros c d (g & s & Le & Int & Hs). pose proof (integrates_le m _ _ _ _ (integrates_const _ m c) Int Le). lra.
Defined.

(* So the usual hypotheses on the noise give ours... *)
Theorem outer_exact {Z} (m : integral Z) f s c : integrates m f s -> below (outer m) f c <-> s <= c.
Proof.
  intros Hf. split; [|exists f, s; auto with real].
  intros (g & t & Le & Hg & Ht). pose proof (integrates_le m _ _ _ _ Hf Hg Le). lra.
Qed.

(* ...and our conclusion gives the usual one. q h is the probability, given h, that A will fail. *)
Theorem outer_likely {Z} (m : list Z -> integral Z) T delta A (q : list Z -> R) :
  (forall h, length h = T -> q h = indicator (~ A h)) ->
  (forall h, (length h < T)%nat -> integrates (m h) (fun z => q (z :: h)) (q h)) ->
  likely (fun h => outer (m h)) T delta A -> q [] <= delta.
Proof.
  intros Last Step H. apply (hedged_sound _ _ _ _ q H); [intros; right; auto|]. intros h d Hh. now apply outer_exact, Step.
Qed.

Theorem outer_expected {Z} (m : list Z -> integral Z) T f c (q : list Z -> R) :
  (forall h, length h = T -> q h = f h) ->
  (forall h, (length h < T)%nat -> integrates (m h) (fun z => q (z :: h)) (q h)) ->
  expected (fun h => outer (m h)) T f c -> q [] <= c.
Proof.
  intros Last Step H. apply le_epsilon. intros e He. apply (hedged_sound _ _ _ _ q (H e He)); [intros; right; auto|].
  intros h d Hh. now apply outer_exact, Step.
Qed.

Lemma linear_integrates {Z} (m : integral Z) n : forall (D : tuple n -> R) (X : Z -> tuple n) mu,
  (forall x y, D (fun i => x i + y i) = D x + D y) -> (forall a x, D (fun i => a * x i) = a * D x) ->
  (forall i, integrates m (fun z => X z i) (mu i)) -> integrates m (fun z => D (X z)) (D mu).
Proof.
  induction n as [|n IH]; intros D X mu Add Scale Int.
  - replace (fun z => D (X z)) with (fun _ : Z => D mu); [apply integrates_const|].
    extensionality z. f_equal. extensionality i. inversion i.
  - set (join a (x : tuple n) := fun i => Fin.caseS' i (fun _ => R) a x).
    assert (Split : forall x, D x = D (join 1 (fun _ => 0)) * x Fin.F1 + D (join 0 (fun i => x (Fin.FS i)))).
    { intros x. rewrite Rmult_comm, <- Scale, <- Add. f_equal. extensionality i. pattern i. apply Fin.caseS'; intros; simpl; ring. }
    rewrite (Split mu), (functional_extensionality _ _ (fun z => Split (X z))). apply integrates_plus; [now apply integrates_scale|].
    apply (IH (fun x => D (join 0 x))); [| |intros; apply Int]; intros; rewrite <- ?Add, <- ?Scale; f_equal;
      extensionality i; pattern i; apply Fin.caseS'; intros; simpl; ring.
Qed.

(* In R^n, [has_mean] asks only that each coordinate has its mean. *)
Theorem coordinate_means {Z} (m : integral Z) n q Hq (X : Z -> lp n q Hq) (mu : lp n q Hq) :
  (forall i, integrates m (fun z => X z i) (mu i)) -> has_mean (outer m) X mu.
Proof. intros Int D [[Add Scale] _]. eapply outer_exact; [now apply (linear_integrates m n D X mu)|lra]. Qed.

(** Finitely many outcomes, each listed with its probability *)

Section Finite.
Context {Z : Type}.

Fixpoint weighted (l : list (R * Z)) (f : Z -> R) : R :=
  match l with [] => 0 | (p, z) :: k => p * f z + weighted k f end.

Fixpoint vweighted {V : Normed} (l : list (R * Z)) (f : Z -> V) : V :=
  match l with [] => origin | (p, z) :: k => p ⊙ f z ⊕ vweighted k f end.

Variable atoms : list (R * Z).
Hypotheses (atoms_nonneg : Forall (fun a => 0 <= fst a) atoms) (atoms_total : weighted atoms (fun _ => 1) = 1).

Lemma weighted_const c : weighted atoms (fun _ => c) = c.
Proof.
  transitivity (c * weighted atoms (fun _ => 1)); [|rewrite atoms_total; ring].
  clear. induction atoms as [|[p z] l IH]; simpl; [|rewrite IH]; ring.
Qed.

Lemma weighted_le f g : (forall z, f z <= g z) -> weighted atoms f <= weighted atoms g.
Proof.
  intros H. generalize atoms atoms_nonneg. induction 1 as [|[p z] l Hp]; simpl in *; [lra|]. specialize (H z). nra.
Qed.

Lemma weighted_plus f g : weighted atoms (fun z => f z + g z) = weighted atoms f + weighted atoms g.
Proof. clear. induction atoms as [|[p z]]; simpl; nra. Qed.

Lemma weighted_scale c f : weighted atoms (fun z => c * f z) = c * weighted atoms f.
Proof. clear. induction atoms as [|[p z] l IH]; simpl; [|rewrite IH]; ring. Qed.

Definition finite : law Z.
Proof.
  refine {| below f c := weighted atoms f <= c |}.
  - abstract (intros; rewrite weighted_const; lra).
  - abstract (intros f g c d ? H%weighted_le ?; lra).
  - abstract (intros; rewrite weighted_plus; lra).
  - abstract (intros; rewrite weighted_scale; nra).
  - abstract (intros c d; now rewrite weighted_const).
Defined.

Lemma finite_mean {V : Normed} (X : Z -> V) mu : vweighted atoms X = mu -> has_mean finite X mu.
Proof.
  intros <- D [Lin _]. right. clear - Lin. induction atoms as [|[p z] l IH]; simpl; [now rewrite linear_origin|].
  now rewrite (proj1 Lin), (proj2 Lin), IH.
Qed.
End Finite.

(** Countable laws *)

Lemma series_affine {u v : nat -> R} {s t : R} a b (f : nat -> R) (r : R) : is_series u s -> is_series v t ->
  (forall n, a * u n + b * v n = f n) -> a * s + b * t = r -> is_series f r.
Proof. intros U V E <-. apply (is_series_ext _ _ _ E), (is_series_plus _ _ _ _ (is_series_scal a _ _ U) (is_series_scal b _ _ V)). Qed.

Section Countable.
Variable w : nat -> R.
Hypotheses (w_nonneg : forall n, 0 <= w n) (w_total : is_series w 1).

Lemma partial_sums f s N : (forall n, 0 <= f n) -> is_series (fun n => w n * f n) s -> 0 <= sum_f_R0 (fun n => w n * f n) N <= s.
Proof.
  intros Pos Sum%is_series_Reals. split; [apply cond_pos_sum|apply sum_incr; [exact Sum|]]; intros; now apply Rmult_le_pos.
Qed.

Definition countable : integral nat.
Proof.
  refine {| integrates f s := is_series (fun n => w n * f n) s |}.
  - intros c. apply (series_affine c 0 _ _ w_total w_total); intros; ring.
  - intros f g s t Hf Hg. apply (series_affine 1 1 _ _ Hf Hg); intros; ring.
  - intros a f s Hf. apply (series_affine a 0 _ _ Hf Hf); intros; ring.
  - intros f s Hf Pos. pose proof (partial_sums f s O Pos Hf). lra.
Defined.

Lemma countable_partial f c N : (forall n, 0 <= f n) -> below (outer countable) f c -> sum_f_R0 (fun n => w n * f n) N <= c.
Proof.
  intros Pos (g & s & Le & Sum & Hs). apply (partial_sums g s N) in Sum; [|intros n; exact (Rle_trans _ _ _ (Pos n) (Le n))].
  apply Rle_trans with (sum_f_R0 (fun n => w n * g n) N); [|lra]. apply sum_Rle. intros. apply Rmult_le_compat_l; auto.
Qed.
End Countable.
