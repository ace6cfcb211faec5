(* Probability laws, described by the upper bounds that they put on means. The proofs only ever average pointwise
   inequalities, so they need neither measurability nor integrability. Distributions.v gives the instances. *)
From Coq Require Import Classical.
From Tailbound Require Export Spaces.

(* [below m f c]: the mean of f under m is at most c. Any function f may be asked about. *)
Record law (Z : Type) := {
  below : (Z -> R) -> R -> Prop;
  below_const c : below (fun _ => c) c;
  below_le f g c d : below g c -> (forall z, f z <= g z) -> c <= d -> below f d;
  below_plus f g c d : below f c -> below g d -> below (fun z => f z + g z) (c + d);
  below_scale a f c : 0 <= a -> below f c -> below (fun z => a * f z) (a * c);
  below_proper c d : below (fun _ => c) d -> c <= d }.
Arguments below {Z}. Arguments below_const {Z}. Arguments below_proper {Z}.
Arguments below_le {Z l f g c d}. Arguments below_plus {Z l f g c d}. Arguments below_scale {Z l} a {f c}.

(* The weak mean. With -D for D, the inequality is an equality. *)
Definition has_mean {Z} {V : Normed} (m : law Z) (X : Z -> V) (mu : V) : Prop :=
  forall D, functional D -> below m (fun z => D (X z)) (D mu).

Section Laws.
Context {Z : Type} {m : law Z}.

Lemma below_sure f c : (forall z, f z <= c) -> below m f c.
Proof. intros H. apply (below_le (below_const m c) H). lra. Qed.

(* Averaging a pointwise affine bound: the shape of nearly every step below. *)
Lemma below_affine2 {g k x y} a b c : below m g x -> below m k y -> forall f d, 0 <= b -> 0 <= c ->
  (forall z, f z <= a + b * g z + c * k z) -> a + b * x + c * y <= d -> below m f d.
Proof.
  intros Hg Hk f d Hb Hc.
  exact (below_le (below_plus (below_plus (below_const m a) (below_scale b Hb Hg)) (below_scale c Hc Hk))).
Qed.

Lemma below_affine {g x} a b : below m g x -> forall f d, 0 <= b ->
  (forall z, f z <= a + b * g z) -> a + b * x <= d -> below m f d.
Proof. intros Hg f d Hb. exact (below_le (below_plus (below_const m a) (below_scale b Hb Hg))). Qed.

Lemma below_floor {f c} a : below m f c -> (forall z, a <= f z) -> a <= c.
Proof. intros H Low. apply (below_proper m), (below_le H Low). lra. Qed.

Lemma below_under {g c} f : below m g c -> (forall z, f z <= g z) -> below m f c.
Proof. intros H Le. apply (below_le H Le). lra. Qed.

Lemma below_relax {f c} d : below m f c -> c <= d -> below m f d.
Proof. intros H. apply (below_le H). intros. lra. Qed.

Lemma some_outcome : inhabited Z.
Proof.
  apply NNPP. intros No. enough (1 <= 0) by lra. apply (below_floor 1 (below_const m 0)). intros z. now destruct No.
Qed.

(* Jensen, from the tangent at G. *)
Lemma moment_bounds_mean f p G : 1 <= p -> 0 < G -> below m (fun z => pw (f z) p) (Rpower G p) -> below m f G.
Proof.
  intros Hp HG H. rewrite <- pw_pos in H by easy. set (s := p * pw G (p - 1)).
  assert (0 < s) by (apply Rmult_lt_0_compat, pw_gt; lra).
  apply (below_affine (G - / s * pw G p) (/ s) H); [sign| |lra].
  intros z. pose proof (pw_tangent (f z) G p Hp ltac:(lra)) as A. fold s in A. times (/ s) A.
  rewrite Rmult_plus_distr_l, <- Rmult_assoc, Rinv_l in A; lra.
Qed.

Lemma lower_moment f r p G : 0 < r <= p -> 0 < G ->
  below m (fun z => pw (f z) p) (Rpower G p) -> below m (fun z => pw (f z) r) (Rpower G r).
Proof.
  intros Hr HG H. assert (E : r * (p / r) = p) by (field; lra). apply (moment_bounds_mean _ (p / r)); [apply le_div; lra|sign|].
  rewrite Rpower_mult, E. apply (below_under _ H). intros. rewrite pw_pw, E. lra.
Qed.

Lemma below_sqrt f s : (forall z, 0 <= f z) -> 0 < s -> below m f (s ^ 2) -> below m (fun z => sqrt (f z)) s.
Proof.
  intros Pos Hs H. apply (moment_bounds_mean _ 2); [lra..|]. rewrite <- pw_pos, pw_2 by lra.
  apply (below_under _ H). intros. rewrite pw_2, sqrt_sq by sign. lra.
Qed.

Context {V : Normed}.
Implicit Types (X : Z -> V) (mu : V).

Lemma mean_linear {X mu} D a : has_mean m X mu -> functional D -> below m (fun z => a * D (X z)) (a * D mu).
Proof.
  intros Mean HD. destruct (Rle_dec 0 a); [now apply below_scale, Mean|].
  apply (below_affine 0 (- a) (Mean _ (functional_opp D HD))); intros; lra.
Qed.

Lemma mean_affine {X mu} a (v : V) : has_mean m X mu -> has_mean m (fun z => a ⊙ (X z ⊖ v)) (a ⊙ (mu ⊖ v)).
Proof.
  intros Mean D HD. apply (below_affine (- a * D v) 1 (mean_linear D a Mean HD)); intros;
    rewrite ?(functional_scale D), ?linear_sub by apply HD; lra.
Qed.

Lemma mean_centred {X mu} a : has_mean m X mu -> has_mean m (fun z => a ⊙ (X z ⊖ mu)) origin.
Proof. replace (@origin V) with (a ⊙ (mu ⊖ mu)) by vector. apply mean_affine. Qed.

Lemma centred_below {X} D : has_mean m X origin -> functional D -> below m (fun z => D (X z)) 0.
Proof. intros Mean HD. rewrite <- (linear_origin D) by apply HD. now apply Mean. Qed.

Lemma mean_distance X X' mu mu' c : norming V -> has_mean m X mu -> has_mean m X' mu' ->
  below m (fun z => ‖X z ⊖ X' z‖) c -> ‖mu ⊖ mu'‖ <= c.
Proof.
  intros HV Mean Mean' H. destruct (HV (mu ⊖ mu')) as (D & HD & <-). rewrite linear_sub by apply HD.
  enough (0 <= -1 * D mu + D mu' + c) by lra.
  apply (below_floor 0 (below_plus (below_plus (mean_linear D (-1) Mean HD) (Mean' D HD)) H)).
  intros z. pose proof (functional_le D (X z ⊖ X' z) HD) as Le. rewrite linear_sub in Le by apply HD. lra.
Qed.

Lemma mean_pw X mu r c : norming V -> 1 <= r -> has_mean m X mu -> below m (fun z => pw (‖X z‖) r) c -> pw (‖mu‖) r <= c.
Proof.
  intros HV Hr Mean H. destruct (HV mu) as (D & HD & E). set (s := r * pw (‖mu‖) (r - 1)).
  enough (pw (‖mu‖) r - s * ‖mu‖ <= - s * D mu + c) by (rewrite E in *; lra).
  apply (below_floor _ (below_plus (mean_linear D (- s) Mean HD) H)). intros z.
  pose proof (pw_tangent (‖X z‖) (‖mu‖) r Hr (norm_nonneg _)). pose proof (functional_le D (X z) HD) as Le.
  times (r * pw (‖mu‖) (r - 1)) Le. unfold s. lra.
Qed.

Lemma mean_norm X mu c : norming V -> has_mean m X mu -> below m (fun z => ‖X z‖) c -> ‖mu‖ <= c.
Proof.
  intros HV Mean H. rewrite <- (pw_1 (‖mu‖)) by sign. apply (mean_pw X); auto; [lra|].
  apply (below_under _ H). intros. rewrite pw_1; sign.
Qed.

Lemma centred_variance X mu D c : has_mean m X mu -> functional D ->
  below m (fun z => ‖X z‖ ^ 2) c -> below m (fun z => D (X z ⊖ mu) ^ 2) c.
Proof.
  intros Mean HD H. apply (below_affine2 (D mu ^ 2) 1 1 (mean_linear D (-2 * D mu) Mean HD) H); [lra..| |nra].
  intros z. rewrite linear_sub by apply HD. pose proof (functional_sq D (X z) HD). lra.
Qed.
End Laws.
Arguments some_outcome {Z} m.

Lemma inner_mean {Z} {H : Hilbert} {m : law Z} {X : Z -> H} {mu} v : has_mean m X mu -> below m (fun z => v · X z) (v · mu).
Proof.
  intros Mean. pose proof (@pairing_functional (self_dual H) _ (normalise_norm H v)) as HD.
  apply (below_le (mean_linear _ (‖v‖) Mean HD)); intros; cbn [self_dual pairing]; rewrite normalise_inner, inner_sym; lra.
Qed.
