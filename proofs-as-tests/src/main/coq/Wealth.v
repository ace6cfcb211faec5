(* The wealth of the Krichevsky-Trofimov bettor on coins in [-1,1].
   The usual proof runs through the Gamma function, which the libraries lack. Here a finite product stands in
   for it, with an error that vanishes in the limit, and Wallis's integrals supply the factor pi. *)
From Coquelicot Require Import Coquelicot.
From Tailbound Require Export Sums.
From Tailbound Require Import Calculus.

(* In the shape that auto_derive leaves behind. *)
Lemma Derive_is {f : R -> R} {x l : R} : is_derive f x l -> Derive (fun y : R => f y) x = l.
Proof. apply is_derive_unique. Qed.

(** Wallis's integrals *)

(* The integral of sin^n from 0 to x. *)
Fixpoint sine_integral (n : nat) (x : R) : R :=
  match n with
  | O => x
  | 1%nat => 1 - cos x
  | S (S k) => ((INR k + 1) * sine_integral k x - cos x * sin x ^ S k) / (INR k + 2)
  end.

Definition wallis (n : nat) : R := sine_integral n (PI / 2).

Lemma by_twos (A : nat -> Prop) : A O -> A 1%nat -> (forall n, A n -> A (S (S n))) -> forall n, A n.
Proof. intros ? ? ? n. enough (A n /\ A (S n)) by easy. induction n; intuition. Qed.

Lemma sine_integral_spec n : sine_integral n 0 = 0 /\ forall x, is_derive (sine_integral n) x (sin x ^ n).
Proof.
  induction n as [| |n [Zero D]] using by_twos; cbn [sine_integral]; split; try intros x.
  - easy.
  - auto_derive; [easy|ring].
  - rewrite cos_0. ring.
  - auto_derive; [easy|ring].
  - rewrite Zero, sin_0. simpl. lra.
  - pose proof (pos_INR n). auto_derive; [eexists; apply D|]. rewrite (Derive_is (D x)).
    change (match n with O => 1 | S _ => INR n + 1 end) with (INR (S n)). rewrite S_INR. cbn [pow].
    pose proof (f_equal (Rmult ((INR n + 1) * sin x ^ n)) (sin2_cos2 x)) as E. unfold Rsqr in E.
    apply Rmult_eq_reg_r with (INR n + 2); [|lra]. rewrite Rmult_assoc, Rinv_l; lra.
Qed.

Lemma wallis_step n : wallis (S (S n)) = (INR n + 1) / (INR n + 2) * wallis n.
Proof. unfold wallis. cbn [sine_integral]. rewrite cos_PI2. lra. Qed.

Lemma wallis_1 : wallis 1 = 1.
Proof. unfold wallis. simpl. rewrite cos_PI2. ring. Qed.

Lemma wallis_pos n : 0 < wallis n.
Proof.
  induction n using by_twos; [apply PI2_RGT_0|rewrite wallis_1; lra|]. rewrite wallis_step. pose proof (pos_INR n). sign.
Qed.

Lemma wallis_falls n : wallis (S n) <= wallis n.
Proof.
  destruct (sine_integral_spec n) as [Z D], (sine_integral_spec (S n)) as [Z' D']. pose proof PI_RGT_0.
  enough (sine_integral n 0 - sine_integral (S n) 0 <= wallis n - wallis (S n)) by lra.
  apply (rises (fun x => sine_integral n x - sine_integral (S n) x) (fun x => sin x ^ n - sin x ^ S n)); [lra| |].
  - intros. now apply (is_derive_minus (sine_integral n) (sine_integral (S n))).
  - intros x Hx. pose proof (pow_le _ n (sin_ge_0 x ltac:(lra) ltac:(lra))). pose proof (SIN_bound x). simpl. nra.
Qed.

Lemma wallis_lower n : PI / 2 <= (INR n + 1) * wallis n ^ 2.
Proof.
  assert (Product : (INR n + 1) * wallis n * wallis (S n) = PI / 2).
  { induction n as [|n IH]; [rewrite wallis_1; unfold wallis; simpl; ring|].
    rewrite wallis_step, S_INR, <- IH. pose proof (pos_INR n). field. lra. }
  pose proof (wallis_falls n) as H. pose proof (wallis_pos n). pose proof (pos_INR n). times ((INR n + 1) * wallis n) H. lra.
Qed.

(** ln Gamma up to a constant: Stirling's leading terms at x + m, carried back by the functional equation *)

Fixpoint log_gamma (m : nat) (x : R) : R := match m with O => x * ln x - x | S k => log_gamma k (x + 1) - ln x end.
Fixpoint digamma (m : nat) (x : R) : R := match m with O => ln x | S k => digamma k (x + 1) - / x end.

Lemma ln_difference x y : 0 < x -> 0 < y -> ln y - ln x <= (y - x) / x.
Proof. intros. rewrite <- ln_quotient by easy. eapply Rle_trans; [apply ln_tangent; sign|]. right. field. lra. Qed.

Lemma log_gamma_step m : forall x, 0 < x -> 0 <= log_gamma m (x + 1) - log_gamma m x - ln x <= / (x + INR m).
Proof.
  induction m as [|m IH]; intros x Hx; cbn [log_gamma].
  - pose proof (ln_difference x (x + 1) Hx ltac:(lra)) as A. pose proof (ln_difference (x + 1) x ltac:(lra) Hx) as B.
    times (x + 1) A. times (x + 1) B. replace ((x + 1) * (_ / x)) with (1 + / x) in A by (field; lra).
    replace ((x + 1) * (_ / _)) with (-1) in B by (field; lra). simpl. rewrite Rplus_0_r. lra.
  - specialize (IH (x + 1) ltac:(lra)). replace (x + INR (S m)) with (x + 1 + INR m) by (rewrite S_INR; ring). lra.
Qed.

Lemma log_gamma_derivative m : forall x, 0 < x -> is_derive (log_gamma m) x (digamma m x).
Proof.
  induction m as [|m IH]; intros x Hx; cbn [log_gamma digamma]; [auto_derive; [easy|field; lra]|].
  specialize (IH (x + 1) ltac:(lra)). auto_derive; [repeat split; [eexists; apply IH|easy]|]. rewrite (Derive_is IH). ring.
Qed.

Lemma digamma_grows m : forall x y, 0 < x <= y -> ln y - ln x <= digamma m y - digamma m x.
Proof.
  induction m as [|m IH]; intros x y H; simpl; [lra|]. specialize (IH (x + 1) (y + 1) ltac:(lra)).
  enough (ln (x + 1) - ln x - / x <= ln (y + 1) - ln y - / y) by lra.
  apply (rises (fun t => ln (t + 1) - ln t - / t) (fun t => / (t ^ 2 * (t + 1)))); [lra| |intros; sign].
  intros. auto_derive; [repeat split; lra|field; lra].
Qed.

Lemma log_gamma_convex m x s : 0 < x -> 0 <= s <= 1 -> log_gamma m (x + s) <= (1 - s) * log_gamma m x + s * log_gamma m (x + 1).
Proof.
  intros Hx Hs. set (d := digamma m (x + s)).
  assert (Mono : forall a b, 0 < a <= b -> digamma m a <= digamma m b).
  { intros a b H. pose proof (digamma_grows m a b H). pose proof (Sums.ln_le a b). lra. }
  assert (D : forall t, 0 < t -> is_derive (fun t => log_gamma m t - d * t) t (digamma m t - d)).
  { intros t Ht. apply (is_derive_minus (log_gamma m) (fun t => d * t)); [now apply log_gamma_derivative|auto_derive; [easy|ring]]. }
  assert (Right : log_gamma m (x + s) - d * (x + s) <= log_gamma m (x + 1) - d * (x + 1)).
  { apply (rises (fun t => log_gamma m t - d * t) (fun t => digamma m t - d)); [lra|intros; apply D; lra|].
    intros t Ht. specialize (Mono (x + s) t). unfold d. lra. }
  assert (Left : - (log_gamma m x - d * x) <= - (log_gamma m (x + s) - d * (x + s))).
  { apply (rises (fun t => - (log_gamma m t - d * t)) (fun t => - (digamma m t - d))); [lra| |].
    - intros. apply (is_derive_opp (fun t => log_gamma m t - d * t)), D. lra.
    - intros t Ht. specialize (Mono t (x + s)). unfold d. lra. }
  times s Right. times (1 - s) Left. lra.
Qed.

Lemma log_gamma_spread m a d : Rabs d < a -> 2 * log_gamma m a + d ^ 2 / a <= log_gamma m (a + d) + log_gamma m (a - d).
Proof.
  revert d. assert (Right : forall d, 0 <= d < a -> 2 * log_gamma m a + d ^ 2 / a <= log_gamma m (a + d) + log_gamma m (a - d)).
  { intros d Hd. set (f t := log_gamma m (a + t) + log_gamma m (a - t) - t ^ 2 / a).
    enough (G : f 0 <= f d) by (unfold f in G; rewrite Rplus_0_r, Rminus_0_r in G; lra).
    apply (rises f (fun t => digamma m (a + t) - digamma m (a - t) - 2 * t / a)); [lra| |]; intros t Ht.
    - pose proof (log_gamma_derivative m (a + t) ltac:(lra)) as A. pose proof (log_gamma_derivative m (a + - t) ltac:(lra)) as B.
      unfold f. auto_derive; [repeat split; eexists; eassumption|].
      rewrite (Derive_is A), (Derive_is B). unfold Rminus. field. lra.
    - pose proof (digamma_grows m (a - t) (a + t) ltac:(lra)). set (g s := ln (a + s) - ln (a - s) - 2 * s / a).
      enough (G : g 0 <= g t) by (unfold g in G; rewrite Rplus_0_r, Rminus_0_r in G; lra).
      apply (rises g (fun s => 2 * s ^ 2 / (a * (a + s) * (a - s)))); [lra| |intros; sign].
      intros. unfold g. auto_derive; [repeat split; lra|field; lra]. }
  intros d Hd%Rabs_def2. destruct (Rle_dec 0 d); [apply Right; lra|]. specialize (Right (- d) ltac:(lra)).
  unfold Rminus in *. rewrite Ropp_involutive in Right. lra.
Qed.

(** The potential *)

Section Potential.
Variable m : nat.
Hypothesis m0 : 0 < INR m.

Definition potential (t : nat) (theta : R) : R :=
  log_gamma m ((INR t + 1 + theta) / 2) + log_gamma m ((INR t + 1 - theta) / 2) - 2 * log_gamma m (1 / 2)
  - sum (fun k => ln (INR k / 2)) t.

Lemma log_gamma_rise x s : 0 < x -> 0 <= s <= 1 -> log_gamma m (x + s) <= log_gamma m x + s * (ln x + / INR m).
Proof.
  intros Hx Hs. pose proof (log_gamma_convex m x s Hx Hs). destruct (log_gamma_step m x Hx) as [_ Up].
  assert (E : / (x + INR m) <= / INR m) by (apply Rinv_le_contravar; lra). times s Up. times s E. lra.
Qed.

Lemma potential_step t theta c : Rabs theta <= INR t -> Rabs c <= 1 ->
  0 < 1 + c * theta / INR (S t) /\ potential (S t) (theta + c) <= potential t theta + ln (1 + c * theta / INR (S t)) + / INR m.
Proof.
  intros Ht%abs_le Hc%abs_le. unfold potential. cbn [sum]. rewrite S_INR.
  set (a := (INR t + 1 + theta) / 2). set (b := (INR t + 1 - theta) / 2). set (s := (1 + c) / 2). set (mix := s * a + (1 - s) * b).
  assert (Range : 0 < a /\ 0 < b /\ 0 <= s <= 1) by (unfold a, b, s; lra). destruct Range as (Ha & Hb & Hs).
  assert (0 < mix) by (unfold mix; destruct (Rle_dec a b); nra).
  replace (1 + c * theta / _) with (mix / ((INR t + 1) / 2)) by (unfold mix, a, b, s; field; lra). split; [sign|].
  replace ((_ + (theta + c)) / 2) with (a + s) by (unfold a, s; lra). replace ((_ - (theta + c)) / 2) with (b + (1 - s)) by (unfold b, s; lra).
  rewrite (ln_quotient mix) by lra. pose proof (log_gamma_rise a s Ha Hs). pose proof (log_gamma_rise b (1 - s) Hb ltac:(lra)).
  pose proof (ln_difference mix a ltac:(lra) Ha) as A. pose proof (ln_difference mix b ltac:(lra) Hb) as B. times s A. times (1 - s) B.
  assert (s * ((a - mix) / mix) + (1 - s) * ((b - mix) / mix) = 0) by (unfold mix in *; field; lra). lra.
Qed.

Lemma potential_centre t : potential t 0 = 2 * log_gamma m ((INR t + 1) / 2) - 2 * log_gamma m (1 / 2) - sum (fun k => ln (INR k / 2)) t.
Proof. unfold potential. rewrite Rplus_0_r, Rminus_0_r. ring. Qed.

(* With the true Gamma function this difference would be 0. *)
Let defect t := potential t 0 - (ln (wallis t) - ln (PI / 2)).

Lemma defect_two_steps t : defect t <= defect (S (S t)) <= defect t + 2 * / INR m.
Proof.
  unfold defect. rewrite !potential_centre, wallis_step. cbn [sum]. rewrite !S_INR. pose proof (pos_INR t). pose proof (wallis_pos t).
  pose proof (log_gamma_step m ((INR t + 1) / 2) ltac:(lra)) as Low. pose proof (log_gamma_rise ((INR t + 1) / 2) 1 ltac:(lra) ltac:(lra)) as Up.
  replace ((INR t + 1 + 1 + 1) / 2) with ((INR t + 1) / 2 + 1) by lra. replace (INR t + 1 + 1) with (INR t + 2) by ring.
  rewrite (ln_mult (_ / _)) by sign. rewrite !ln_quotient in * by (apply PI_RGT_0 || lra). lra.
Qed.

Lemma defect_one_step t : defect t - / (INR t + 1) - / INR m <= defect (S t).
Proof.
  unfold defect. rewrite !potential_centre. cbn [sum]. rewrite S_INR. pose proof (pos_INR t). set (x := (INR t + 1) / 2).
  assert (Hx : 0 < x) by (unfold x; lra). replace ((INR t + 1 + 1) / 2) with (x + 1 / 2) by (unfold x; lra).
  pose proof (log_gamma_step m x Hx). pose proof (log_gamma_rise (x + 1 / 2) (1 / 2) ltac:(lra) ltac:(lra)) as Up.
  replace (x + 1 / 2 + 1 / 2) with (x + 1) in Up by lra. pose proof (Sums.ln_le _ _ (wallis_pos (S t)) (wallis_falls t)).
  pose proof (ln_difference x (x + 1 / 2) Hx ltac:(lra)) as Log. replace (_ / x) with (/ (INR t + 1)) in Log by (unfold x; field; lra). lra.
Qed.

(* Even times inherit the defect 0 of time 0. Odd times are compared with an even one far ahead. *)
Lemma potential_lower N t theta : Rabs theta <= INR t ->
  ln (wallis t) - ln (PI / 2) + theta ^ 2 / (2 * (INR t + 1)) <= potential t theta + / (2 * INR N + 1) + (2 * INR N + 1) / INR m.
Proof.
  intros Ht. pose proof (pos_INR N). pose proof (pos_INR t).
  assert (Zero : defect 0 = 0) by (unfold defect; rewrite potential_centre; unfold wallis; simpl; rewrite Rplus_0_l; ring).
  assert (Ahead : 0 <= defect (2 * N) /\ defect (S (2 * N)) <= defect 1 + 2 * INR N / INR m).
  { clear - Zero m0. induction N as [|n IH]; [simpl; lra|]. replace (2 * S n)%nat with (S (S (2 * n))) by lia. rewrite S_INR.
    pose proof (defect_two_steps (2 * n)). pose proof (defect_two_steps (S (2 * n))). lra. }
  assert (All : forall n, 0 <= defect n + / (2 * INR N + 1) + (2 * INR N + 1) / INR m).
  { induction n using by_twos; [rewrite Zero; sign| |pose proof (defect_two_steps n); lra].
    pose proof (defect_one_step (2 * N)) as One. rewrite mult_INR in One. change (INR 2) with 2 in One. lra. }
  specialize (All t). unfold defect in All. rewrite potential_centre in All. apply abs_le in Ht.
  pose proof (log_gamma_spread m ((INR t + 1) / 2) (theta / 2) ltac:(apply Rabs_def1; lra)) as Spread.
  replace ((theta / 2) ^ 2 / _) with (theta ^ 2 / (2 * (INR t + 1))) in Spread by (field; lra).
  unfold potential. rewrite Rdiv_plus_distr, Rdiv_minus_distr. lra.
Qed.

End Potential.

Section Bettor.
Variables (eps : R) (c : nat -> R).
Hypotheses (eps0 : 0 < eps) (coins : forall t, Rabs (c (S t)) <= 1).

(* In round t+1 the bettor stakes the fraction (c_1 + ... + c_t) / (t+1) of its wealth. *)
Fixpoint wealth (t : nat) : R :=
  match t with O => eps | S k => wealth k + c t * (wealth k * sum c k / INR t) end.

Definition stake (t : nat) : R := wealth (pred t) * sum c (pred t) / INR t.

Lemma coins_sum t : Rabs (sum c t) <= INR t.
Proof. induction t as [|t IH]; [simpl; rewrite Rabs_R0; lra|]. specialize (coins t). rewrite S_INR, abs_le in *. simpl. lra. Qed.

Lemma wealth_potential m t : 0 < INR m -> 0 < wealth t /\ ln eps + potential m t (sum c t) <= ln (wealth t) + INR t / INR m.
Proof.
  intros Hm. induction t as [|t [Pos IH]]; [simpl sum; rewrite potential_centre; simpl; rewrite Rplus_0_l; lra|].
  destruct (potential_step m Hm t _ _ (coins_sum t) (coins t)) as [Factor Step].
  replace (wealth (S t)) with (wealth t * (1 + c (S t) * sum c t / INR (S t))) by (cbn [wealth]; lra).
  split; [sign|]. rewrite ln_mult by easy. cbn [sum]. rewrite S_INR at 2. lra.
Qed.

Theorem wealth_lower t : 0 < wealth t /\ eps ^ 2 * (2 / (PI * (INR t + 1))) * exp (sum c t ^ 2 / (INR t + 1)) <= wealth t ^ 2.
Proof.
  destruct (wealth_potential 1 t Rlt_0_1) as [Pos _]. split; [easy|]. pose proof (pos_INR t). pose proof PI_RGT_0.
  assert (Log : ln eps + ln (wallis t) - ln (PI / 2) + sum c t ^ 2 / (2 * (INR t + 1)) <= ln (wealth t)).
  { apply le_epsilon. intros e He. destruct (archimed_cor1 (e / (INR t + 2)) ltac:(sign)) as (N & Small & HN%lt_0_INR).
    set (m := (S (2 * N) * S (2 * N))%nat). set (k := 2 * INR N + 1). assert (Hk : 1 <= k) by (unfold k; lra).
    assert (Em : INR m = k * k) by (unfold m; now rewrite mult_INR, S_INR, mult_INR). assert (Hm : 0 < INR m) by nra.
    destruct (wealth_potential m t Hm) as [_ Up]. pose proof (potential_lower m Hm N t _ (coins_sum t)) as Low.
    fold k in Low. replace (k / INR m) with (/ k) in Low by (rewrite Em; field; lra).
    assert (A : / INR m <= / k) by (apply Rinv_le_contravar; nra). times (INR t) A.
    assert (B : / k <= e / (INR t + 2)) by (eapply Rle_trans; [apply (Rinv_le_contravar (INR N))|]; unfold k; lra).
    times (INR t + 2) B. replace ((INR t + 2) * (e / _)) with e in B by (field; lra). lra. }
  pose proof (wallis_pos t). apply Rle_trans with ((eps * wallis t / (PI / 2)) ^ 2 * exp (sum c t ^ 2 / (INR t + 1))).
  - apply Rmult_le_compat_r; [sign|]. pose proof (wallis_lower t) as W. times (eps ^ 2 * 4 / (PI ^ 2 * (INR t + 1))) W.
    eapply Rle_trans; [|eapply Rle_trans; [exact W|]]; right; field; lra.
  - rewrite <- (exp_ln (_ ^ 2)), <- (exp_ln (wealth t ^ 2)), <- exp_plus by sign. apply Sums.exp_le.
    rewrite !ln_pow, (ln_quotient _ (PI / 2)), ln_mult by sign. unfold Rdiv in *. rewrite Rinv_mult in Log. change (INR 2) with 2. lra.
Qed.

End Bettor.
